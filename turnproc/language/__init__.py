"""Words: the catalogues, and matching what people type against them."""
