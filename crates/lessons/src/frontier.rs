//! The containers in which states wait. They hold positions in the search's list of nodes.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::algorithm::Order;

/// A priority and a node. Nodes are numbered as they are made, so ties go to the oldest.
type Ranked = (u64, usize);

pub enum Frontier {
    Queue(VecDeque<usize>),
    Heap(BinaryHeap<Reverse<Ranked>>),
    /// By the corners of the step that led there. Costs are taken in rising order, and each
    /// queue adds one fixed weight to them, so each stays sorted.
    WeightQueues([VecDeque<Ranked>; 3]),
    Stack(Vec<usize>),
}

impl Frontier {
    pub fn new(order: Order) -> Self {
        match order {
            Order::Oldest => Self::Queue(VecDeque::new()),
            Order::Cheapest | Order::MostPromising => Self::Heap(BinaryHeap::new()),
            Order::CheapestFront => Self::WeightQueues(Default::default()),
            Order::Deepest => Self::Stack(Vec::new()),
        }
    }

    pub fn push(&mut self, node: usize, priority: u64, corners: u32) {
        match self {
            Self::Queue(queue) => queue.push_back(node),
            Self::Heap(heap) => heap.push(Reverse((priority, node))),
            Self::WeightQueues(queues) => queues[corners as usize].push_back((priority, node)),
            Self::Stack(stack) => stack.push(node),
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        match self {
            Self::Queue(queue) => queue.pop_front(),
            Self::Heap(heap) => heap.pop().map(|Reverse((_, node))| node),
            Self::WeightQueues(queues) => {
                let waiting = queues.iter_mut().filter(|queue| !queue.is_empty());
                waiting.min_by_key(|queue| queue[0])?.pop_front().map(|(_, node)| node)
            }
            Self::Stack(stack) => stack.pop(),
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Queue(queue) => queue.len(),
            Self::Heap(heap) => heap.len(),
            Self::WeightQueues(queues) => queues.iter().map(VecDeque::len).sum(),
            Self::Stack(stack) => stack.len(),
        }
    }
}
