"""Tests of the REST API and the command line."""
