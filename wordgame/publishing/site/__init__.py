"""`wordgame site`: the workbook as plain files, whose Python runs in the visitor's browser."""
