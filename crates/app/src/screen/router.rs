//! Builds the screen for each route.

use super::computer_level::ComputerLevel;
use super::context::Context;
use super::data::DataScreen;
use super::delete::DeleteScreen;
use super::entry::TextEntry;
use super::export::ExportScreen;
use super::figures::FiguresScreen;
use super::fumen::CopiedFumen;
use super::gamepad::GamepadScreen;
use super::handling::HandlingScreen;
use super::import::ImportScreen;
use super::interface::OldScreen;
use super::join::Join;
use super::keys::KeysScreen;
use super::ladder;
use super::learn::{
    DrillsScreen, Editor, Exercise, Gone, HabitsScreen, LearnTab, MistakesScreen, PackScreen,
    ReviewScreen, Shelf,
};
use super::menu::Menu;
use super::mode_page::ModePage;
use super::mounted::mount;
use super::online::{
    BoardPicker, ForgetScreen, InvitationScreen, ListingScreen, LobbyScreen, MemberScreen,
    ModePicker, OnlineGame, OnlineTab, PlayerScreen, ReplaceKeyScreen, RoomOptions, recovery_code,
};
use super::play::Playing;
use super::preferences::Preferences;
use super::records::{ModeRecords, RecordsTab, StoredGame};
use super::result::ResultScreen;
use super::route::{NewGame, Route};
use super::settings::SettingsScreen;
use super::task::Task;
use super::tetrio::TetrioReport;
use super::unfinished::UnfinishedScreen;
use super::viewer::Viewer;
use fourfall_view::Device;

pub fn open(mut route: Route, cx: &mut Context) -> Box<dyn OldScreen> {
    if let Route::Begin(plan) = &mut route {
        ladder::seat_opponent(&mut plan.mode, cx);
    }
    match route {
        Route::Menu => Box::new(Menu::first(cx)),
        Route::AllModes => Box::new(Menu::all(cx)),
        Route::Mode(name) => Box::new(ModePage::new(name, cx)),
        Route::Unfinished => Box::new(UnfinishedScreen::new(cx)),
        Route::Touch => Box::new(Preferences::touch()),
        // A touch screen has controls for one.
        Route::Begin(plan) if plan.mode.people() > 1 && cx.device == Device::Touch => {
            mount(ComputerLevel::new(*plan))
        }
        Route::ComputerLevel(plan) => mount(ComputerLevel::new(*plan)),
        Route::Begin(plan) if plan.mode.people() > 1 => Box::new(Join::new(*plan)),
        Route::Begin(plan) => Box::new(Playing::open(NewGame::Fresh(*plan), cx)),
        Route::Play(game) => Box::new(Playing::open(*game, cx)),
        Route::Result(finished) => mount(ResultScreen::new(*finished, cx)),
        Route::Viewer(replay) => Box::new(Viewer::new(replay, cx)),
        Route::Review(replay) => mount(ReviewScreen::new(replay)),
        Route::SavedReview { replay, selected } => {
            ReviewScreen::reopen(&replay, selected).map_or_else(|| mount(Gone), mount)
        }
        Route::Learn => mount(LearnTab::new(cx)),
        Route::NextLesson => {
            let task = cx.progress.next_lesson().and_then(|own| Task::with_id(&own.id, cx));
            open(task.map_or(Route::Learn, Route::exercise), cx)
        }
        Route::Packs => mount(Shelf::new(cx)),
        Route::Pack(pack) => mount(PackScreen::new(pack, 0, cx)),
        Route::PackNamed { name, from } => match cx.pack(&name) {
            Some(pack) => mount(PackScreen::new(pack.into(), from, cx)),
            None => mount(Gone),
        },
        Route::Drills => mount(DrillsScreen::drills(cx)),
        Route::Openers => mount(DrillsScreen::openers(cx)),
        Route::Mistakes => mount(MistakesScreen::new(cx)),
        Route::Habits => mount(HabitsScreen::new(cx)),
        Route::Exercise(task) => Box::new(Exercise::new(*task, cx)),
        Route::SavedTask(saved) => match saved.open(cx) {
            Some(task) => open(Route::exercise(task), cx),
            None => mount(Gone),
        },
        Route::Editor => mount(Editor::new(None, cx)),
        Route::EditCopy(puzzle) => mount(Editor::new(Some(puzzle), cx)),
        Route::Online => Box::new(OnlineTab::new(cx)),
        Route::Leaderboards => Box::new(BoardPicker::new()),
        Route::Listing(question) => Box::new(ListingScreen::new(question, cx)),
        Route::Forget => Box::new(ForgetScreen::default()),
        Route::Player(server, then) => {
            Box::new(PlayerScreen::new(server, then.map(|trip| *trip), cx))
        }
        Route::RecoveryCode(key) => recovery_code::open(key, cx),
        Route::ReplaceKey(old) => Box::new(ReplaceKeyScreen::new(*old)),
        Route::Room(trip) => Box::new(LobbyScreen::new(*trip, cx)),
        Route::Invitation => Box::new(InvitationScreen),
        Route::Member(who) => Box::new(MemberScreen::new(who)),
        Route::RoomMode => Box::new(ModePicker::new(cx)),
        Route::RoomOptions => Box::new(RoomOptions::default()),
        Route::OnlineGame => Box::new(OnlineGame::new(cx)),
        Route::Records => mount(RecordsTab::new(cx)),
        Route::ModeRecords(selection) => mount(ModeRecords::new(selection, cx)),
        Route::Record(id) => mount(StoredGame::new(id, false, cx)),
        Route::RestoredResult(id) => mount(StoredGame::new(id, true, cx)),
        Route::Settings => Box::new(SettingsScreen::default()),
        Route::Keys => Box::new(KeysScreen::default()),
        Route::Gamepad => Box::new(GamepadScreen::default()),
        Route::Handling => Box::new(HandlingScreen::new(cx)),
        Route::Look => Box::new(Preferences::look()),
        Route::Figures => Box::new(FiguresScreen::default()),
        Route::Sound => Box::new(Preferences::sound()),
        Route::Retry => Box::new(Preferences::retry()),
        Route::Data => Box::new(DataScreen::new(cx)),
        Route::Export => Box::new(ExportScreen::new(cx)),
        Route::Import(name, bytes) => Box::new(ImportScreen::new(name, bytes, cx)),
        Route::Delete(deletion) => Box::new(DeleteScreen::new(*deletion, cx)),
        Route::Ask(question) => Box::new(TextEntry::new(*question, cx)),
        Route::TetrioReport(report) => Box::new(TetrioReport(report)),
        Route::Fumen(code) => Box::new(CopiedFumen(code)),
    }
}
