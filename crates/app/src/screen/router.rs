//! Builds the screen for each route.

use fourfall_view::Device;

use super::board::Board;
use super::challenge::Challenge;
use super::computer_level::ComputerLevel;
use super::copied_text::CopiedText;
use super::erased::AnyScreen;
use super::game::{Driver, Game, Lesson, LocalGame, OnlineMatch};
use super::ghost::Ghost;
use super::gone::Gone;
use super::learn::{
    DrillsScreen, Editor, HabitsScreen, LearnTab, MistakesScreen, PackScreen, RenamePuzzle, Shelf,
};
use super::online::{
    BoardPicker, ForgetScreen, GameOptions, GamePicker, InvitationScreen, ListScreen, MemberScreen,
    OnlineTab, OverLobby, PlayerScreen, Prompt, RecoveryCodeScreen, ReplaceKeyScreen, RoomScreen,
};
use super::play_tab::{AllModes, Join, ModePage, NameMode, PlayTab, StartPosition, Unfinished};
use super::records::{CopyScreen, ModeRecords, RecordsTab, StoredGame};
use super::result::ResultScreen;
use super::route::{NewGame, Route};
use super::settings::{
    DeleteScreen, ExportPath, ExportScreen, GamepadScreen, Group, HandlingScreen, ImportPath,
    ImportReport, ImportScreen, KeysScreen, Preferences, SettingsTab, TetrioReport, UsageScreen,
};
use super::stored_replay::StoredReplay;
use super::task::Task;
use super::{Data, Screen, ladder};

fn mount(screen: impl Screen) -> AnyScreen {
    AnyScreen::new(screen)
}

fn drive(game: impl Game + 'static) -> AnyScreen {
    mount(Driver::new(Box::new(game)))
}

pub fn open(mut route: Route, data: &Data) -> AnyScreen {
    if let Route::Begin(plan) = &mut route {
        ladder::seat_opponent(&mut plan.mode, data);
    }
    if let Some(mode) = route.game_mode()
        && let Some(name) = mode.guest_in(mode.guest_seat())
        && data.guest_named(name).is_none()
    {
        let reason = fourfall_words::msg!(
            "guest-absent",
            name = name,
            mode = crate::present::words::mode(mode)
        );
        return mount(Gone(Some(reason)));
    }
    match route {
        Route::Menu => mount(PlayTab::new(data)),
        Route::AllModes => mount(AllModes::new(data)),
        Route::Mode(name) => mount(ModePage::new(name.as_deref(), data)),
        Route::NameMode => mount(NameMode),
        Route::StartPosition(name) => mount(StartPosition(name)),
        Route::Unfinished => mount(Unfinished::new(data)),
        Route::Join(plan) => open(Route::Begin(Box::new(plan.described(data))), data),
        // A touch screen has controls for one.
        Route::Begin(plan) if plan.mode.people() > 1 && data.device == Device::Touch => {
            mount(ComputerLevel::new(*plan))
        }
        Route::ComputerLevel(plan) => mount(ComputerLevel::new(plan.described(data))),
        Route::Begin(plan) if plan.mode.people() > 1 => mount(Join::new(*plan)),
        Route::Begin(plan) => drive(LocalGame::open(NewGame::Fresh(*plan), data)),
        Route::Play(game) => drive(LocalGame::open(*game, data)),
        Route::PlannedGame(plan) => open(Route::play(NewGame::Fresh(plan.described(data))), data),
        Route::SavedGame(name) => match data.save_named(&name) {
            Some(save) => open(Route::resume(&save), data),
            None => mount(Gone(None)),
        },
        Route::SavedRace(name, ghost) => match data.save_named(&name) {
            Some(save) => drive(
                LocalGame::open(NewGame::Saved(save.name, save.replay), data).against(ghost, data),
            ),
            None => mount(Gone(None)),
        },
        Route::Result(finished) => mount(ResultScreen::new(*finished, data)),
        Route::Board(replay, spot) => mount(Board::new(replay, spot, data)),
        Route::StoredBoard(id, spot) => {
            mount(StoredReplay::new(id, move |replay| Route::Board(replay, spot.clone())))
        }
        Route::SavedBoard(text, spot) => match text.replay() {
            Some(replay) => open(Route::Board(replay, spot), data),
            None => mount(Gone(None)),
        },
        Route::Challenge { ghost, seat, packed } => {
            mount(Challenge::new(ghost, seat, packed, data))
        }
        Route::RaceOwn(id) => mount(StoredReplay::new(id, |replay| Route::Challenge {
            ghost: Ghost::new(replay, None),
            seat: 0,
            packed: None,
        })),
        Route::Learn => mount(LearnTab::new(data)),
        Route::NextLesson => {
            let task =
                data.progress.next_lesson().and_then(|lesson| Task::with_id(&lesson.id, data));
            open(task.map_or(Route::Learn, Route::exercise), data)
        }
        Route::Packs => mount(Shelf::new(data)),
        Route::Pack(pack) => mount(PackScreen::new(pack, 0, data)),
        Route::PackNamed { name, from, deleting } => match data.pack(&name) {
            Some(pack) => mount(PackScreen::new(pack.into(), from, data).deleting(deleting)),
            None => mount(Gone(None)),
        },
        Route::RenamePuzzle { pack, id, title } => mount(RenamePuzzle { pack, id, title }),
        Route::Drills => mount(DrillsScreen::drills(data)),
        Route::Openers => mount(DrillsScreen::openers(data)),
        Route::Mistakes => mount(MistakesScreen::new(data)),
        Route::Habits => mount(HabitsScreen::new(data)),
        Route::Exercise(task) => drive(Lesson::new(*task, data)),
        Route::SavedLesson(saved) => match saved.open(data) {
            Some(lesson) => drive(lesson),
            None => mount(Gone(None)),
        },
        Route::Editor(search) => mount(Editor::new(None, data).asking(search)),
        Route::EditCopy(copy) => {
            mount(Editor::new(copy.open(data).map(|task| task.puzzle.into()), data))
        }
        Route::Online => mount(OnlineTab::default()),
        Route::Leaderboards => mount(BoardPicker::new(data)),
        Route::ServerList(question) => mount(ListScreen::new(question)),
        Route::JoinRoom(code) => mount(Prompt::RoomCode(code)),
        Route::Name if data.online.room.is_some() => mount(OverLobby(Prompt::Name)),
        Route::Name => mount(Prompt::Name),
        Route::Server(next) => mount(Prompt::Server(next)),
        Route::Forget => mount(ForgetScreen),
        Route::Player => mount(PlayerScreen::new(None)),
        Route::ChoosePlayer(request) => mount(PlayerScreen::new(Some(*request))),
        Route::EnterRecoveryCode => mount(Prompt::RecoveryCode),
        Route::RecoveryCode(key) => mount(RecoveryCodeScreen::new(key, data)),
        Route::ReplaceKey(old) => mount(ReplaceKeyScreen::new(*old)),
        Route::Room(request) => mount(RoomScreen::new(*request)),
        Route::Rejoin(place) => mount(RoomScreen::returning_to(place)),
        Route::Invitation => mount(OverLobby(InvitationScreen)),
        Route::Member(who) => mount(OverLobby(MemberScreen(who))),
        Route::RoomGame => mount(OverLobby(GamePicker::new(data))),
        Route::RoomOptions => mount(OverLobby(GameOptions)),
        Route::OnlineGame => drive(OnlineMatch::new(data)),
        Route::Records => mount(RecordsTab::new(data)),
        Route::ModeRecords(selection) => mount(ModeRecords::new(selection, data)),
        Route::Record(id) => mount(StoredGame::new(id, false, None, data)),
        Route::RestoredResult(id, ghost) => mount(StoredGame::new(id, true, ghost, data)),
        Route::Settings => mount(SettingsTab::new(data)),
        Route::Keys(profile) => mount(KeysScreen::new(profile)),
        Route::Gamepad => mount(GamepadScreen::default()),
        Route::Handling(profile) => mount(HandlingScreen::new(profile, data)),
        Route::Look => mount(Preferences::new(Group::Look)),
        Route::Figures => mount(Preferences::new(Group::Figures)),
        Route::Sound => mount(Preferences::new(Group::Sound)),
        Route::Touch => mount(Preferences::new(Group::Touch)),
        Route::Retry => mount(Preferences::new(Group::Retry)),
        Route::Data => mount(UsageScreen::new(data)),
        Route::Export => mount(ExportScreen),
        Route::ExportPath(bytes) => mount(ExportPath(bytes)),
        Route::Import => mount(ImportScreen),
        Route::ImportReport(summary, details) => mount(ImportReport(summary, details)),
        Route::Copying => mount(CopyScreen),
        Route::ImportPath => mount(ImportPath),
        Route::Delete(deletion) => mount(DeleteScreen(*deletion)),
        Route::TetrioReport(report) => mount(TetrioReport(report)),
        Route::Fumen(code) => mount(CopiedText::fumen(code)),
        Route::Shared(text) => mount(CopiedText::shared(text)),
    }
}
