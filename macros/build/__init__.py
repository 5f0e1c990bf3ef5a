"""The steps that build the site, as plain functions."""
