"""Tests of the SDKs against a real server."""
