//! Builds the screen for each route.

use super::computer_level::ComputerLevel;
use super::context::Context;
use super::fumen::CopiedFumen;
use super::game::{Driver, Game, Lesson, LocalGame, OnlineMatch};
use super::interface::OldScreen;
use super::ladder;
use super::learn::{
    DrillsScreen, Editor, Gone, HabitsScreen, LearnTab, MistakesScreen, PackScreen, ReviewScreen,
    Shelf,
};
use super::mounted::mount;
use super::online::{
    BoardPicker, ForgetScreen, GameOptions, GamePicker, InvitationScreen, ListScreen, MemberScreen,
    OnlineTab, OverLobby, PlayerScreen, Prompt, RecoveryCodeScreen, ReplaceKeyScreen, RoomScreen,
};
use super::play_tab::{AllModes, Join, ModePage, NameMode, PlayTab, StartPosition, Unfinished};
use super::records::{ModeRecords, RecordsTab, StoredGame};
use super::result::ResultScreen;
use super::route::{NewGame, Route};
use super::settings::{
    DeleteScreen, ExportPath, ExportScreen, GamepadScreen, Group, HandlingScreen, ImportPath,
    ImportReport, ImportScreen, KeysScreen, Preferences, SettingsTab, TetrioReport, UsageScreen,
};
use super::task::Task;
use super::viewer::{StoredReplay, Viewer};
use fourfall_view::Device;

fn drive(game: impl Game + 'static) -> Box<dyn OldScreen> {
    mount(Driver::new(Box::new(game)))
}

pub fn open(mut route: Route, cx: &mut Context) -> Box<dyn OldScreen> {
    if let Route::Begin(plan) = &mut route {
        ladder::seat_opponent(&mut plan.mode, cx);
    }
    match route {
        Route::Menu => mount(PlayTab::new(cx)),
        Route::AllModes => mount(AllModes::new(cx)),
        Route::Mode(name) => mount(ModePage::new(name.as_deref(), cx)),
        Route::NameMode => mount(NameMode),
        Route::StartPosition(name) => mount(StartPosition(name)),
        Route::Unfinished => mount(Unfinished::new(cx)),
        Route::Join(plan) => open(Route::Begin(Box::new(plan.described(cx))), cx),
        // A touch screen has controls for one.
        Route::Begin(plan) if plan.mode.people() > 1 && cx.device == Device::Touch => {
            mount(ComputerLevel::new(*plan))
        }
        Route::ComputerLevel(plan) => mount(ComputerLevel::new(plan.described(cx))),
        Route::Begin(plan) if plan.mode.people() > 1 => mount(Join::new(*plan)),
        Route::Begin(plan) => drive(LocalGame::open(NewGame::Fresh(*plan), cx)),
        Route::Play(game) => drive(LocalGame::open(*game, cx)),
        Route::PlannedGame(plan) => open(Route::play(NewGame::Fresh(plan.described(cx))), cx),
        Route::SavedGame(name) => match cx.save_named(&name) {
            Some(save) => open(Route::resume(&save), cx),
            None => mount(Gone),
        },
        Route::Result(finished) => mount(ResultScreen::new(*finished, cx)),
        Route::Viewer(replay) => mount(Viewer::new(replay, cx)),
        Route::StoredReplay { id, ms } => mount(StoredReplay::new(id, ms)),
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
        Route::PackNamed { name, from, deleting } => match cx.pack(&name) {
            Some(pack) => mount(PackScreen::new(pack.into(), from, cx).deleting(deleting)),
            None => mount(Gone),
        },
        Route::Drills => mount(DrillsScreen::drills(cx)),
        Route::Openers => mount(DrillsScreen::openers(cx)),
        Route::Mistakes => mount(MistakesScreen::new(cx)),
        Route::Habits => mount(HabitsScreen::new(cx)),
        Route::Exercise(task) => drive(Lesson::new(*task, cx)),
        Route::SavedLesson(saved) => match saved.open(cx) {
            Some(lesson) => drive(lesson),
            None => mount(Gone),
        },
        Route::Editor(search) => mount(Editor::new(None, cx).asking(search)),
        Route::EditCopy(copy) => {
            mount(Editor::new(copy.open(cx).map(|task| task.puzzle.into()), cx))
        }
        Route::Online => mount(OnlineTab::default()),
        Route::Leaderboards => mount(BoardPicker::new(cx)),
        Route::ServerList(question) => mount(ListScreen::new(question)),
        Route::JoinRoom => mount(Prompt::RoomCode),
        Route::Name if cx.online.room.is_some() => mount(OverLobby(Prompt::Name)),
        Route::Name => mount(Prompt::Name),
        Route::Server(next) => mount(Prompt::Server(next)),
        Route::Forget => mount(ForgetScreen),
        Route::Player => mount(PlayerScreen::new(None)),
        Route::ChoosePlayer(request) => mount(PlayerScreen::new(Some(*request))),
        Route::EnterRecoveryCode => mount(Prompt::RecoveryCode),
        Route::RecoveryCode(key) => mount(RecoveryCodeScreen::new(key, cx)),
        Route::ReplaceKey(old) => mount(ReplaceKeyScreen::new(*old)),
        Route::Room(request) => mount(RoomScreen::new(*request)),
        Route::Rejoin(place) => mount(RoomScreen::returning_to(place)),
        Route::Invitation => mount(OverLobby(InvitationScreen)),
        Route::Member(who) => mount(OverLobby(MemberScreen(who))),
        Route::RoomGame => mount(OverLobby(GamePicker::new(cx))),
        Route::RoomOptions => mount(OverLobby(GameOptions)),
        Route::OnlineGame => drive(OnlineMatch::new(cx)),
        Route::Records => mount(RecordsTab::new(cx)),
        Route::ModeRecords(selection) => mount(ModeRecords::new(selection, cx)),
        Route::Record(id) => mount(StoredGame::new(id, false, cx)),
        Route::RestoredResult(id) => mount(StoredGame::new(id, true, cx)),
        Route::Settings => mount(SettingsTab::new(cx)),
        Route::Keys(profile) => mount(KeysScreen::new(profile)),
        Route::Gamepad => mount(GamepadScreen::default()),
        Route::Handling(profile) => mount(HandlingScreen::new(profile, cx)),
        Route::Look => mount(Preferences::new(Group::Look)),
        Route::Figures => mount(Preferences::new(Group::Figures)),
        Route::Sound => mount(Preferences::new(Group::Sound)),
        Route::Touch => mount(Preferences::new(Group::Touch)),
        Route::Retry => mount(Preferences::new(Group::Retry)),
        Route::Data => mount(UsageScreen::new(cx)),
        Route::Export => mount(ExportScreen),
        Route::ExportPath(bytes) => mount(ExportPath(bytes)),
        Route::Import => mount(ImportScreen),
        Route::ImportReport(summary, details) => mount(ImportReport(summary, details)),
        Route::ImportPath => mount(ImportPath),
        Route::Delete(deletion) => mount(DeleteScreen(*deletion)),
        Route::TetrioReport(report) => mount(TetrioReport(report)),
        Route::Fumen(code) => mount(CopiedFumen(code)),
    }
}
