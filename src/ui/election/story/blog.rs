//! The live blog.

use std::rc::Rc;

use yew::prelude::*;

use crate::election::desk::OnScreen;
use crate::election::publish::{Mark, Post, Report, Timeline, round_up};
use crate::ui::election::navigation::View;
use crate::ui::election::parts::{hour_and_minute, number, paint};
use crate::ui::election::summary::section_heading;
use crate::ui::widgets::{Button, CopyButton, Look};

const AT_FIRST: usize = 7;
const MORE: usize = 20;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    pub timeline: Rc<Timeline>,
}

#[component]
pub fn Blog(Props { shown, timeline }: &Props) -> Html {
    let (length, is_news_only) = (use_state_eq(|| AT_FIRST), use_state_eq(|| false));
    let report = shown.report();
    // One more than is shown says whether there are earlier ones.
    let wanted = timeline.posts(report).filter(|post| !*is_news_only || post.is_news());
    let posts: Vec<Post> = wanted.take(*length + 1).collect();
    let is_empty = posts.is_empty() && timeline.posts(report).next().is_none();

    let summing_up = Callback::from({
        let shown = shown.clone();
        move |()| round_up(shown.report())
    });
    let show = |wanted: usize| {
        let length = length.setter();
        move |()| length.set(wanted)
    };
    let switch = {
        let is_news_only = is_news_only.clone();
        move |()| is_news_only.set(!*is_news_only)
    };
    let controls = html! {
        if !is_empty {
            <Button label="Only the news" look={Look::Quiet} pressed={*is_news_only} onpress={switch} />
            <CopyButton label="Copy a round-up" look={Look::Quiet} text={summing_up} />
        }
    };
    html! {
        <section class="stack blog" aria-label="Live blog">
            { section_heading("Live blog", report, controls) }
            if is_empty {
                <p class="muted">{ "Declarations and corrections appear here as they arrive." }</p>
            } else if posts.is_empty() {
                <p class="muted">{ "No gains, close results or records yet." }</p>
            } else {
                <ol class={classes!((*length > AT_FIRST).then_some("long"))}>
                    { for posts.iter().take(*length).map(|post| view(post, report)) }
                </ol>
            }
            if posts.len() > AT_FIRST {
                <div class="row more">
                    <Button label="Show earlier" look={Look::Quiet} repeats=true
                        disabled={posts.len() <= *length} onpress={show(*length + MORE)} />
                    if *length > AT_FIRST {
                        <Button label="Only the latest" look={Look::Quiet} onpress={show(AT_FIRST)} />
                    }
                </div>
            }
        </section>
    }
}

fn view(post: &Post, report: &Report) -> Html {
    let (time, title) = (post.at().map(hour_and_minute), post.title());
    let text = post.to_text(report, time.as_deref());
    let page = if post.is_of_council() { View::council } else { View::seat };
    let is_major = post.marks().contains(&Mark::ChangeOfControl);
    let class = |mark: &Mark| match mark {
        Mark::Gain | Mark::ChangeOfControl | Mark::MajorityReached(_) => "tag gain",
        Mark::Correction | Mark::Retraction | Mark::InDoubt => "tag caution",
        Mark::FirstSeat(_) | Mark::BiggestSwing | Mark::NarrowMajority | Mark::Lot => "tag news",
    };
    html! {
        <li key={post.number} class={classes!((!post.stands).then_some("replaced"), is_major.then_some("major"))} style={paint(post.colour())}>
            <small>{ time.unwrap_or_else(|| format!("No. {}", number(post.number))) }</small>
            <h3>
                <a class="link" href={page(post.seat()).hash()}>{ title }</a>
                for mark in post.marks() {
                    <span class={class(mark)}>{ mark.to_string() }</span>
                }
            </h3>
            <p>{ post.body() }</p>
            <CopyButton label={format!("Copy: {title}")} look={Look::Icon} text={move |()| text.clone()} />
        </li>
    }
}
