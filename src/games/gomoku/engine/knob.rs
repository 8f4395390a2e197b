pub fn k(i: usize, default: f32) -> f32 {
    static K: std::sync::LazyLock<[f32; 64]> = std::sync::LazyLock::new(|| std::array::from_fn(|i| std::env::var(format!("K{i}")).map_or(f32::NAN, |v| v.parse().unwrap())));
    let v = K[i];
    if v.is_nan() { default } else { v }
}
