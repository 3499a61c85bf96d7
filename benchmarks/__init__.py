"""The box measured beside its peers. See docs/develop/figures.md."""
