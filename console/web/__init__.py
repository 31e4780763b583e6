"""The web page that `gate8 export` writes: its runtime, its carts and its scripts."""
