//! What marking has found: the table of marks, the class list, how each problem went, and the downloads.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    Change, Pending,
    marks_table::{MarksTable, TableScene},
    review::{Review, ReviewScene},
    state::Reviewed,
    widgets::{Menu, Page, WorkButton, use_page},
};
use crate::{
    play::homework::{
        Gradebook, Homework,
        class_list::ClassList,
        feedback_sheet::FeedbackSheet,
        mark_sheet::{Line, MarkSheet, match_rows},
        saved_set::TeachersMarks,
    },
    text::{Text, message},
};

/// The most missing students who are named above the table. It has a row for each of them.
const NAMED: usize = 30;

pub(super) struct MarkedClass {
    pub homework: Homework,
    pub book: Gradebook,
}

impl PartialEq for MarkedClass {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// All that a [`MarkSheet`] is made from, in a form that a callback can keep.
#[derive(Clone, PartialEq)]
struct Sources {
    class: Rc<MarkedClass>,
    list: Rc<ClassList>,
    marks: Rc<TeachersMarks>,
    matched: Rc<Vec<Option<String>>>,
}

impl Sources {
    fn sheet(&self) -> MarkSheet<'_> {
        MarkSheet::new(
            &self.class.homework,
            &self.class.book,
            &self.list,
            &self.marks,
            &self.matched,
        )
    }

    fn feedback(&self, page: &Page, title: &str) -> Vec<FeedbackSheet> {
        let sheet = self.sheet();
        let feedback =
            |line: &Line| Some(sheet.feedback_sheet(title, line.name(), line.row?, &page.language));
        sheet.lines.iter().filter_map(feedback).collect()
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct ResultsProps {
    pub class: Rc<MarkedClass>,
    pub title: String,
    pub marks: Rc<TeachersMarks>,
    pub reviewed: Option<Reviewed>,
}

#[component]
pub(super) fn Results(ResultsProps { class, title, marks, reviewed }: &ResultsProps) -> Html {
    let page = use_page();
    let say = |text: Text| page.language.say(&text);
    let decompose = page.host.decompose();
    let read =
        use_memo(marks.class_list.clone(), |text| ClassList::read(text, decompose).map(Rc::new));
    let list = read.as_ref().clone().unwrap_or_default();
    let matched =
        use_memo((class.clone(), list.clone(), marks.matches.clone()), |(class, list, _)| {
            match_rows(&class.homework, &class.book, list, marks)
        });
    let sources = Sources { class: class.clone(), list, marks: marks.clone(), matched };
    let sheet = sources.sheet();
    let choose = page.change.reform(Change::Review);
    let open = reviewed.filter(|reviewed| reviewed.is_open);
    if let Some(scene) = open.and_then(|open| ReviewScene::of(&sheet, open.cell)) {
        return html! { <Review scene={Rc::new(scene)} {choose} /> };
    }
    let refused =
        class.book.refused.iter().map(|reason| html! { <li>{ page.language.say(reason) }</li> });
    html! {
        <div class="step">
            <ul id="refused" class="error">{ for refused }</ul>
            <details class="fields" open={!marks.class_list.is_empty()}>
                <summary>{ page.say("marking.class-list") }</summary>
                { page.text_area("marking.paste-list", &marks.class_list, 3, Change::ClassList) }
                <p id="missing" role="status">{ say(read.as_ref().clone().map_or_else(|reason| reason, |_| who_is_missing(&sheet))) }</p>
            </details>
            if class.book.rows().next().is_some() {
                <Downloads sources={sources.clone()} title={title.clone()} />
                <p class="help">{ page.say("marking.key") }</p>
                <MarksTable scene={Rc::new(TableScene::of(&sheet))} {choose} focus={reviewed.map(|reviewed| reviewed.cell)} />
                <h2>{ page.say("marking.by-problem") }</h2>
                <ol class="summaries">{ for sheet.problems().map(|index| html! { <li>{ say(summary(&sheet, index)) }</li> }) }</ol>
            }
        </div>
    }
}

fn who_is_missing(sheet: &MarkSheet) -> Text {
    if sheet.list.members.is_empty() {
        return Text::default();
    }
    let missing = sheet.lines.iter().filter(|line| line.row.is_none());
    let count = missing.clone().count();
    let names =
        Text::join(&missing.take(NAMED).map(|line| line.name().into()).collect::<Vec<_>>(), "; ");
    let unlisted = sheet.lines.iter().filter(|line| sheet.is_unlisted(line)).count();
    Text::sentences(&[
        if count == 0 {
            message!("marking.none-missing")
        } else {
            message!("marking.missing", count = count, names = names)
        },
        (unlisted > 0).then(|| message!("marking.some-unlisted", count = unlisted)).into(),
    ])
}

fn summary(sheet: &MarkSheet, index: usize) -> Text {
    let summary = sheet.summary(index);
    let task = sheet.homework.problems()[index].task;
    let total = sheet.book.rows().count();
    Text::sentences(&[
        Text::join(&[task.title(), ".".into()], ""),
        if task.is_an_essay() {
            message!("marking.to-mark", count = summary.unmarked)
        } else {
            message!("marking.solved-by", count = summary.solved, total = total)
        },
        message!("marking.average", percent = summary.average_percent),
        summary
            .commonest_mistake
            .map(|(mistake, count)| message!("marking.commonest", count = count, mistake = mistake))
            .into(),
    ])
}

#[derive(Properties, PartialEq)]
struct DownloadsProps {
    sources: Sources,
    title: String,
}

#[component]
fn Downloads(DownloadsProps { sources, title }: &DownloadsProps) -> Html {
    let page = use_page();
    let separator = use_state(|| if page.host.has_decimal_comma() { ';' } else { ',' });
    let button =
        |label: &str, class: &'static str, work: fn(&Page, &Sources, &str, char) -> Text| {
            let label = page.say(label);
            let (page, sources, title, separator) =
                (page.clone(), sources.clone(), title.clone(), *separator);
            let work = Callback::from(move |()| -> Pending<Text> {
                Box::pin(std::future::ready(Ok(work(&page, &sources, &title, separator))))
            });
            html! { <WorkButton {class} {label} {work} /> }
        };
    let options = vec![
        (",".into(), page.say("marking.commas")),
        (";".into(), page.say("marking.semicolons")),
    ];
    let choose = separator.setter();
    html! {
        <div class="row fields">
            <Menu label={page.say("marking.separator")} {options} value={separator.to_string()}
                chosen={move |sign: String| choose.set(sign.chars().next().unwrap_or(','))} />
            { button("marking.csv", "primary", |page, sources, title, separator| {
                page.host.download_marks(title, &sources.sheet().csv(title, separator, &page.language));
                message!("teach.downloaded")
            }) }
            { button("marking.feedback", "", |page, sources, title, _| {
                page.host.download_feedback(title, sources.feedback(page, title));
                message!("teach.downloaded")
            }) }
            { button("marking.print-feedback", "", |page, sources, title, _| {
                page.host.print_feedback(sources.feedback(page, title));
                Text::default()
            }) }
        </div>
    }
}
