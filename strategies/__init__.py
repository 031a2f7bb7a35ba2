"""The built-in generation strategies, one TOML file each."""
