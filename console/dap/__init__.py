"""The Debug Adapter Protocol: an editor as a front end of `debug/`."""
