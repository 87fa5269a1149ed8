"""Measures what a real Kubernetes control plane does. docs/evidence.md is its manual."""
