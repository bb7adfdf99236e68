use crate::args::Selection;
use crate::messages::Exit;
use crate::page::{Page, Style};
use crate::printer::Printer;
use crate::steps;
use ninefold::Technique;
use std::path::PathBuf;

pub fn techniques(selection: Option<Selection>, is_json: bool, output: &Option<PathBuf>) -> Exit {
    let mut printer = match Printer::open(output, &[]) {
        Ok(printer) => printer,
        Err(exit) => return exit,
    };
    let (style, mut page) = (printer.style(is_json), Page::default());
    let techniques = selection.as_ref().map_or(Technique::ALL, |selection| &selection.0);
    match *techniques {
        _ if is_json => techniques.iter().for_each(|technique| page.json(&technique.lesson())),
        [technique] => teach(technique, style, &mut page),
        _ => list(techniques, style, &mut page),
    }
    printer.print(&mut page);
    printer.close(false)
}

fn list(techniques: &[Technique], style: Style, page: &mut Page) {
    let row = |[name, level, family, title]: [&str; 4]| format!("{name:<23} {level:<8} {family:<14} {title}");
    if let Style::Drawn(look) = style {
        page.line(look.paint(anstyle::Style::new().bold(), &row(["name", "level", "family", "title"])));
    }
    for technique in techniques {
        page.line(row([
            technique.name(),
            technique.level().name(),
            technique.family().name(),
            technique.title(),
        ]));
    }
    if style != Style::Lines {
        page.line("\n`ninefold techniques NAME` gives a lesson.");
    }
}

fn teach(technique: Technique, style: Style, page: &mut Page) {
    let (lesson, look) = (technique.lesson(), style.look());
    let bold = |text: &str| look.paint(anstyle::Style::new().bold(), text);
    page.line(format!("{} ({}, {})", bold(technique.title()), technique.level(), technique.family()));
    for (heading, text) in
        [("The idea", &lesson.idea), ("Why it is sound", &lesson.why), ("How to spot it", &lesson.spot)]
    {
        page.line(format!("\n{}", bold(heading)));
        page.prose(style, "", text);
    }
    let (position, step) = lesson.example();
    page.line(format!(
        "\n{}\n{}\n{}\n",
        bold("An example"),
        steps::draw(&position, &step, style),
        steps::key(look)
    ));
    steps::say(page, style, "", &step);
}
