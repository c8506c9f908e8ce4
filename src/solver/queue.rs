//! A first-in, first-out ring whose push takes a condition instead of a branch.
//!
//! Among random walls, whether a neighbour improves is a coin toss that the processor keeps
//! guessing wrong. Writing always and advancing conditionally leaves nothing to guess.

pub struct Queue<T> {
    /// Its length is a power of two.
    ring: Box<[T]>,
    head: usize,
    tail: usize,
}

impl<T: Copy + Default> Queue<T> {
    pub fn new() -> Self {
        Self { ring: vec![T::default(); 64].into(), head: 0, tail: 0 }
    }

    #[inline]
    pub fn front(&self) -> Option<T> {
        (self.head != self.tail).then(|| self.ring[self.head & (self.ring.len() - 1)])
    }

    #[inline]
    pub fn pop(&mut self) {
        self.head += 1;
    }

    /// Makes room for two pushes.
    #[inline]
    pub fn reserve_two(&mut self) {
        if self.tail - self.head + 2 > self.ring.len() {
            // Two copies end to end keep every position valid under the wider mask.
            self.ring = self.ring.repeat(2).into();
        }
    }

    /// Needs room, even if `wanted` is false.
    #[inline]
    pub fn push_if(&mut self, wanted: bool, item: T) {
        self.ring[self.tail & (self.ring.len() - 1)] = item;
        self.tail += usize::from(wanted);
    }
}
