use crate::args::Args;
use clap::CommandFactory;
use clap_mangen::Man;
use std::io::{self, Write};

/// One page, with a section for each command.
pub fn man_page(page: &mut Vec<u8>) -> io::Result<()> {
    let mut command = Args::command().disable_help_subcommand(true);
    command.build();
    let top = Man::new(command.clone());
    top.render_title(page)?;
    top.render_name_section(page)?;
    top.render_synopsis_section(page)?;
    top.render_description_section(page)?;
    literally(page, &command)?;
    for command in command.get_subcommands() {
        let (man, mut sections) = (Man::new(command.clone()), Vec::new());
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        writeln!(page, ".SH \"NINEFOLD {}\"", command.get_name().to_uppercase())?;
        page.extend(String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ").bytes());
        literally(page, command)?;
    }
    Ok(())
}

/// The examples, with their line breaks kept.
fn literally(page: &mut Vec<u8>, command: &clap::Command) -> io::Result<()> {
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    writeln!(page, ".PP\n.nf\n{}\n.fi", examples.replace('-', "\\-"))
}
