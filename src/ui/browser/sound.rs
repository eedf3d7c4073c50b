//! Short sounds, synthesised on the spot. Silent until switched on.

use std::cell::{Cell, OnceCell};

use js_sys::Date;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, OscillatorType};

/// How long a tune may wait for the audio device to start.
const MOST_LATE_MILLIS: f64 = 500.0;

thread_local! {
    static ON: Cell<bool> = const { Cell::new(false) };
    // Made at the first sound, because browsers refuse one before the user has done anything.
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// One sound in a tune. Times are in seconds from the start of the tune.
#[derive(Clone, Copy)]
pub struct Note {
    at: f32,
    hertz: f32,
    /// The pitch at the end, as a multiple of the pitch at the start.
    bend: f32,
    length: f32,
    wave: OscillatorType,
}

impl Note {
    /// A ringing note.
    pub const fn chime(at: f32, hertz: f32) -> Self {
        Self { at, hertz, bend: 1.0, length: 0.35, wave: OscillatorType::Sine }
    }

    /// Something landing: high for a click, low for a thud.
    pub const fn knock(at: f32, hertz: f32) -> Self {
        Self { at, hertz, bend: 0.4, length: 0.09, wave: OscillatorType::Triangle }
    }

    fn schedule(self, context: &AudioContext) -> Result<(), JsValue> {
        let start = context.current_time() + f64::from(self.at);
        let end = start + f64::from(self.length);
        let oscillator = context.create_oscillator()?;
        oscillator.set_type(self.wave);
        let pitch = oscillator.frequency();
        pitch.set_value_at_time(self.hertz, start)?;
        pitch.exponential_ramp_to_value_at_time(self.hertz * self.bend, end)?;
        let volume = context.create_gain()?;
        volume.gain().set_value_at_time(0.2, start)?;
        volume.gain().exponential_ramp_to_value_at_time(0.001, end)?;
        oscillator
            .connect_with_audio_node(&volume)?
            .connect_with_audio_node(&context.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(end)
    }
}

pub fn set_on(on: bool) {
    ON.set(on);
}

/// Plays the tune if sound is on. Sound is a nicety, so a failure is silent.
pub fn play(tune: &[Note]) {
    if !ON.get() {
        return;
    }
    let context = CONTEXT.with(|context| context.get_or_init(|| AudioContext::new().ok()).clone());
    if let Some(context) = context {
        let tune = tune.to_vec();
        spawn_local(async move { drop(play_unless_late(&context, &tune).await) });
    }
}

/// A browser may block audio until the first click. Tunes from before then are dropped, or they
/// would all play at that click.
async fn play_unless_late(context: &AudioContext, tune: &[Note]) -> Result<(), JsValue> {
    let wanted_at = Date::now();
    JsFuture::from(context.resume()?).await?;
    if Date::now() - wanted_at > MOST_LATE_MILLIS {
        return Ok(());
    }
    tune.iter().try_for_each(|note| note.schedule(context))
}
