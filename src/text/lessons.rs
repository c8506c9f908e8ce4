//! What Watch mode says about a search.
