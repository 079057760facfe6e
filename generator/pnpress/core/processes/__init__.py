"""Work on other cores.

`sharing` splits one job between processes that end with it. `workers` keeps processes for many calls.
"""
