//! A dot plot of the ratios.

use std::path::Path;

use anyhow::Result;
use plotters::prelude::*;

const COLOURS: [RGBColor; 5] = [
    RGBColor(0, 114, 178),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(213, 94, 0),
    RGBColor(230, 159, 0),
];

pub fn draw(
    file: &Path,
    baseline: &str,
    works: &[&str],
    contenders: &[String],
    ratios: &[Vec<f64>],
) -> Result<()> {
    let rows = works.len() as i32;
    let area = SVGBackend::new(file, (720, 70 + 22 * rows as u32)).into_drawing_area();
    area.fill(&WHITE)?;
    let worst = ratios.iter().flatten().copied().fold(4.0, f64::max);
    let best = ratios.iter().flatten().copied().fold(0.5, f64::min);
    let mut chart = ChartBuilder::on(&area)
        .margin(10)
        .x_label_area_size(40)
        .y_label_area_size(130)
        .build_cartesian_2d((best / 2.0..worst * 4.0).log_scale().base(2.0), -1..rows)?;
    let name = |row: &i32| works.get((rows - 1 - row) as usize).copied().unwrap_or("").to_owned();
    (chart.configure_mesh().max_light_lines(0).y_labels(works.len() + 2))
        .x_desc(format!("time over {baseline} time"))
        .x_label_formatter(&|ratio| format!("{ratio}x"))
        .y_label_formatter(&name)
        .draw()?;
    for ((contender, ratios), colour) in contenders.iter().zip(ratios).zip(COLOURS.iter().cycle()) {
        let dots = ratios.iter().zip((0..rows).rev());
        chart
            .draw_series(dots.map(|(&ratio, row)| Circle::new((ratio, row), 4, colour.filled())))?
            .label(contender)
            .legend(move |at| Circle::new(at, 4, colour.filled()));
    }
    let mut legend = chart.configure_series_labels();
    legend.position(SeriesLabelPosition::LowerRight).background_style(WHITE).draw()?;
    Ok(area.present()?)
}
