//! ALSA, loaded when it is first needed, so that the game builds and starts without it.
//!
//! Each signature is that of `alsa/pcm.h` or `alsa/error.h`.

#![expect(unsafe_code, reason = "calls a C library")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};

use fourfall_audio::Frame;
use libloading::Library;

const PLAYBACK: c_int = 0;
const SIGNED_16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;
const LATENCY_MICROS: c_uint = 25_000;

type Pcm = *mut c_void;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;
type Close = unsafe extern "C" fn(Pcm) -> c_int;
type Handler =
    extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
type SetHandler = unsafe extern "C" fn(Handler) -> *const c_void;

/// ALSA would otherwise print its complaints over a game in the terminal.
extern "C" fn ignore(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: *mut c_void,
) {
}

/// The default device, in stereo. It stays on the thread that opened it.
pub struct Device {
    pcm: Pcm,
    rate: u32,
    write: Write,
    recover: Recover,
    close: Close,
}

impl Device {
    pub fn open(rate: u32) -> Option<Self> {
        // Never unloaded, as its plug-ins may leave threads running.
        static ALSA: std::sync::OnceLock<Option<Library>> = std::sync::OnceLock::new();
        // SAFETY: the library's initialisers have no preconditions, it outlives every function
        // taken from it, and the handle is used only after `snd_pcm_open` has succeeded.
        unsafe {
            let alsa = ALSA.get_or_init(|| Library::new("libasound.so.2").ok()).as_ref()?;
            if let Ok(set_handler) = alsa.get::<SetHandler>(b"snd_lib_error_set_local") {
                set_handler(ignore);
            }
            let open = *alsa.get::<Open>(b"snd_pcm_open").ok()?;
            let set_params = *alsa.get::<SetParams>(b"snd_pcm_set_params").ok()?;
            let write = *alsa.get::<Write>(b"snd_pcm_writei").ok()?;
            let recover = *alsa.get::<Recover>(b"snd_pcm_recover").ok()?;
            let close = *alsa.get::<Close>(b"snd_pcm_close").ok()?;
            let mut pcm = std::ptr::null_mut();
            if open(&raw mut pcm, c"default".as_ptr(), PLAYBACK, 0) < 0 {
                return None;
            }
            let device = Self { pcm, rate, write, recover, close };
            (set_params(pcm, SIGNED_16, INTERLEAVED, 2, rate, 1, LATENCY_MICROS) >= 0)
                .then_some(device)
        }
    }

    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// Waits for room. Returns false if the device has gone.
    pub fn write(&mut self, samples: &[Frame]) -> bool {
        let frames: Vec<[i16; 2]> =
            samples.iter().map(|frame| frame.map(|sample| (sample * 32767.0) as i16)).collect();
        let (mut rest, mut failures) = (&frames[..], 0);
        while !rest.is_empty() {
            // SAFETY: the handle is open, and `rest` holds that many frames of the format set.
            let written =
                unsafe { (self.write)(self.pcm, rest.as_ptr().cast(), rest.len() as c_ulong) };
            failures += usize::from(written <= 0);
            // SAFETY: the handle is open. Running dry, as it does in every silence, is recovered.
            if failures > 3
                || written < 0 && unsafe { (self.recover)(self.pcm, written as c_int, 1) } < 0
            {
                return false;
            }
            rest = &rest[(written.max(0) as usize).min(rest.len())..];
        }
        true
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.close)(self.pcm) };
    }
}
