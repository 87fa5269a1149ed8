"""Tests that need a control plane, and those of the rig itself. `make test-cluster` runs them."""
