"""A folder of notebooks as web pages: served by Voilà, or built into a static site."""
