"""The panels in a web worker, for the static edition. Nothing here is public.

`boot` unpacks the code and fetches libraries as they are needed. `transport` talks to the page.
"""
