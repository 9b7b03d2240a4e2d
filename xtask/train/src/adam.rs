//! Moves numbers against their gradients, each by a step that suits how much its own gradient varies.

/// What is kept at each step of a gradient's mean, and of its square's.
const KEPT: [f32; 2] = [0.9, 0.995];
/// A gradient much smaller than this, as of a feature that is seldom seen, makes a smaller step.
const SMALL: f32 = 10.0;

pub struct Adam {
    /// For each number, its gradient's mean and mean square.
    moments: Vec<[f32; 2]>,
    steps: i32,
}

impl Adam {
    pub fn new(numbers: usize) -> Self {
        Self { moments: vec![[0.0; 2]; numbers], steps: 0 }
    }

    /// Replaces each gradient with the change to make.
    pub fn step(&mut self, gradients: &mut [f32], rate: f32) {
        self.steps += 1;
        let [of_mean, of_square] = KEPT.map(|kept| 1.0 / (1.0 - kept.powi(self.steps)));
        for (number, [mean, square]) in gradients.iter_mut().zip(&mut self.moments) {
            // The addition keeps unused numbers from sinking to sizes that are slow to work with.
            let gradient = *number + 1e-9;
            *mean += (1.0 - KEPT[0]) * (gradient - *mean);
            *square += (1.0 - KEPT[1]) * (gradient * gradient - *square);
            *number = -rate * of_mean * *mean / ((of_square * *square).sqrt() + SMALL);
        }
    }
}
