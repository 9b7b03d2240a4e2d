//! Stand-ins for the characters that the Linux console's fonts lack.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Full,
    /// 256 characters, of which few are the same in every such font.
    Console,
}

impl Font {
    /// What to write for `symbol`. Cells that differ still do.
    pub fn show(self, symbol: &str) -> &str {
        match symbol {
            _ if self == Self::Full => symbol,
            "▓" => "▒",
            "▒" | "▃" | "▄" | "▅" => "+",
            "▀" => "\"",
            "╭" => "┌",
            "╮" => "┐",
            "╰" => "└",
            "╯" => "┘",
            "━" => "=",
            "▔" => "-",
            "‹" => "<",
            "›" | "▌" => ">",
            "×" => "x",
            "★" => "*",
            "…" | "▁" | "▂" => ".",
            "▆" | "▇" => "█",
            _ => symbol,
        }
    }
}
