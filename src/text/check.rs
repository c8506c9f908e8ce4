//! What Check mode says.
