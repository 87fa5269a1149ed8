"""Measures what a real Kubernetes control plane does. docs/contributing/evidence.md is its manual."""
