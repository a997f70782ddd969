"""Tests that use the web app as people do, in Chromium."""
