use super::*;

const ONE: [&str; 1] = ["game=nim&task=outcome"];

fn gradebook(joins: Joins, text: &str) -> Gradebook {
    let mut homework = homework(&ONE);
    let mut book = Gradebook::new(joins);
    for found in book.search(&set(&ONE), &"mail".into(), text) {
        book.enter(&mut homework, &found, &"mail".into()).unwrap();
    }
    book
}

fn scores(book: &Gradebook) -> Vec<(String, usize)> {
    book.rows().map(|row| (row.dealt.work.author(), row.dealt.work.solved())).collect()
}

fn right_answer_by(name: &str) -> String {
    write_hand_in(&solved(&mut homework(&ONE), name).work)
}

#[test]
fn different_spellings_are_marked_apart_until_the_teacher_joins_them() {
    let mut homework = homework(&ONE);
    for (first, second) in [
        ("Lê Văn Hu\u{300}ng", "Lê Văn Hu\u{31b}ng"),
        ("ゆうし\u{3099}", "ゆうし"),
        ("Team 1.12", "Team 11.2"),
        ("Li Nan", "Lin An"),
    ] {
        let mut given_up = deal(&mut homework, second);
        work_on(&homework, &mut given_up, 0, |session| drop(act(session, Action::GiveUp)));
        let text = right_answer_by(first) + &write_hand_in(&given_up.work);
        let apart = gradebook(Joins::default(), &text);
        assert_eq!(scores(&apart), [(first.into(), 1), (second.into(), 0)]);
        let rows: Vec<&Row> = apart.rows().collect();
        assert!(apart.notes(rows[0]).to_string().starts_with(second));

        let mut joins = Joins::default();
        joins.join(rows[1].spelling.clone(), rows[0].spelling.clone());
        assert_eq!(scores(&gradebook(joins.clone(), &text)), [(first.into(), 0)]);
        joins.separate(&rows[0].spelling);
        assert_eq!(joins, Joins::default());
    }
    let retyped = right_answer_by("J. O’Neil") + &right_answer_by(" j o'neil");
    assert_eq!(scores(&gradebook(Joins::default(), &retyped)).len(), 1);
}

#[test]
fn a_hand_in_that_is_cut_before_its_code_is_named_in_any_language() {
    for cut in [
        "Week 1, Bo: 1 of 1 solved",
        "Week 1, Bo: resueltos 1 de 1",
        "Week 1, Bo. Résolus : 1 sur 1",
    ] {
        let whole = format!("Week 1, Ada: 1 of 1 solved\n{}", right_answer_by("Ada"));
        let text =
            format!("Subject: Week 1, Ada: 1 of 1 solved\nDate: 5 Jan 1\n> {cut}\n\n{whole}");
        let book = gradebook(Joins::default(), &text);
        let refused: Vec<String> = book.refused.iter().map(ToString::to_string).collect();
        assert_eq!(scores(&book).len(), 1);
        assert!(
            matches!(&refused[..], [only] if only.starts_with(&format!("“{cut}” (mail, line 3)"))),
            "{refused:?}"
        );
    }
}

#[test]
fn a_hand_in_is_read_from_html_source() {
    let code = right_answer_by("Ada");
    for text in [
        format!(
            "<div dir=\"ltr\">{}</div>",
            wrapped(&code, 30, "</div>\n<div\n class=\"a\"><o:p></o:p>")
        ),
        code.replace('[', "&#91;")
            .replace(']', "&rsqb;")
            .replace(':', "&#x3a;")
            .replace(' ', "&#160;"),
        format!("I think that a <b wins & so on\n{code}\n> Quoted"),
    ] {
        assert_eq!(scores(&gradebook(Joins::default(), &text)), [("Ada".into(), 1)], "{text}");
    }
}
