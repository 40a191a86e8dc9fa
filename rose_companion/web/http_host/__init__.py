"""The laptop's host: it carries requests and views over HTTP, and keeps strangers out."""
