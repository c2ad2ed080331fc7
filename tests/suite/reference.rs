//! Plain cell-by-cell simulators, which share no code with the product.

pub mod shapes;
pub mod tower;
pub mod walk;
