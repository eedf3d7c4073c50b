mod coaching;
mod games;
mod puzzles;
mod saves;
mod support;
