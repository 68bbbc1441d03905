"""A notebook is run once for all its visitors, who then each get fresh panels. Nothing is public.

`cells` runs a notebook. `packing` keeps how each panel was made, with the slow results that it
needed, and `opening` makes the panels again. `warm` is what forked kernels start from.
"""
