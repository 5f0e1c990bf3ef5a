import os

# The tests are of the stock rules, even in a fork that has a house.toml. An empty file is stock.
os.environ["WP_HOUSE"] = os.devnull
