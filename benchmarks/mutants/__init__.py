"""Mutation testing: measures how many small changes to the rules' code the tests notice."""
