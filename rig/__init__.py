"""Measures what a real Kubernetes control plane does. See docs/contributing/evidence.md."""
