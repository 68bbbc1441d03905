"""The published workbook: Voilà, with our own template, routes and limits."""
