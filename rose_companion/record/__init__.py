"""The record format: reading a file as entries, writing them back, and editing its lines."""
