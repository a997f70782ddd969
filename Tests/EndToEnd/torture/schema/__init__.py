"""Schemathesis over the OpenAPI document. Only `make test-schema` runs it."""
