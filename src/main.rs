//! The program that Trunk builds.

fn main() {
    racetrack::internal::start_page();
}
