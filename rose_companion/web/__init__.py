"""The phones' front end.

`routes.Routes` answers the page's requests and pushes its views, all as plain values. A host
carries them to and from the page. The laptop's host is an HTTP server inside the app.
"""
