//! The review, on simulated players whose stalls, slips and lucky digits are known.

mod moments;
mod player;
mod screen;
