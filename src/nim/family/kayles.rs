//! Misère Kayles, by Sibert and Conway's solution ("Mathematical Kayles", 1992): it has the winner of
//! normal play, but for a few families of positions.

/// The only rows in those families.
const ROWS: [u64; 8] = [1, 4, 5, 9, 12, 17, 20, 25];

/// How many rows there are of each of those lengths, and then of any other.
#[derive(Clone, Copy, Default)]
pub struct Census([usize; ROWS.len() + 1]);

#[derive(Clone, Copy)]
enum Count {
    Even,
    Odd,
    One,
}

impl Census {
    pub fn add(&mut self, row: u64, count: isize) {
        let kind = ROWS.iter().position(|&it| it == row).unwrap_or(ROWS.len());
        self.0[kind] = self.0[kind].wrapping_add_signed(if row == 0 { 0 } else { count });
    }

    pub fn reverses_normal_play(&self) -> bool {
        use Count::*;

        const FAMILIES: [&[(Count, &[u64])]; 9] = [
            &[(Even, &[5]), (Even, &[4, 1])],
            &[(Even, &[17, 12, 9]), (Even, &[20, 4, 1])],
            &[(One, &[25]), (Even, &[17, 12, 9]), (Odd, &[20, 4, 1])],
            &[(Odd, &[5]), (Odd, &[4, 1])],
            &[(Even, &[5]), (Odd, &[4, 1])],
            &[(Odd, &[9]), (Even, &[4, 1])],
            &[(One, &[12]), (Even, &[4, 1])],
            &[(Even, &[17, 12, 9]), (Odd, &[20, 4, 1])],
            &[(One, &[25]), (Odd, &[9]), (Odd, &[4, 1])],
        ];
        let among = |rows: &[u64]| -> usize {
            let counts = ROWS
                .iter()
                .zip(self.0)
                .filter(|(row, _)| rows.contains(row));
            counts.map(|(_, count)| count).sum()
        };
        let fits = |&(count, rows): &(Count, &[u64])| match count {
            Even => among(rows) % 2 == 0,
            Odd => among(rows) % 2 == 1,
            One => among(rows) == 1,
        };
        let is_of = |family: &[(Count, &[u64])]| {
            let covered: usize = family.iter().map(|(_, rows)| among(rows)).sum();
            covered == self.0.iter().sum() && family.iter().all(fits)
        };
        self.0[ROWS.len()] == 0 && FAMILIES.into_iter().any(is_of)
    }
}
