//! Every way out.

use yew::prelude::*;

use crate::format::export::Syntax;
use crate::ui::message::{Export, Message};
use crate::ui::page::Page;
use crate::ui::widgets::{Button, block, heading, on_click, paragraph, when};

pub const ID: &str = "share-menu";

impl Page<'_> {
    pub(super) fn share(self) -> Html {
        let say = self.say;
        let act = |button: Button, export| {
            button.toggles(ID).on(on_click(self.send, Message::Export(export)))
        };
        let item = |name: &'static str, export| act(Button::new(name).class("outlined"), export);
        let link = act(
            Button::new(say.copy_link()).class("primary").idle(!self.fits_in_link),
            Export::Link,
        );
        let mut literals =
            Vec::from(Syntax::ALL.map(|syntax| item(syntax.name(), Export::Literal(syntax))));
        literals.push(item(say.ascii_maze(), Export::AsciiMaze));
        let parts = [
            block("row even", vec![link, item(say.save_file(), Export::SavedFile)]),
            when(!self.fits_in_link, || paragraph("quiet", say.too_large_for_link())),
            heading(say.copy_board()),
            block("row even", literals),
            heading(say.copy_result()),
            block(
                "row even",
                vec![
                    item(say.route_coordinates(), Export::Coordinates),
                    item(say.table_csv(), Export::Table),
                ],
            ),
            heading(say.download()),
            block(
                "row even",
                vec![
                    item("PNG", Export::Png),
                    item("SVG", Export::Svg),
                    item("CSV", Export::TableFile),
                ],
            ),
        ];
        parts.into_iter().collect()
    }
}
