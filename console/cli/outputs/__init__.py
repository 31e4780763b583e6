"""What a run leaves behind: pictures, recordings, figures and comparisons."""
