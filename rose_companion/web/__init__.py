"""The phones' front end: a small server inside the app. It draws views and passes on taps."""
