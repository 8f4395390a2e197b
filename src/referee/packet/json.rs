//! A packet as MODAQ, YetAnotherPacketParser and qbreader write it.

use serde_json::Value;

use super::{Bonus, LONGEST_NAME, Packet, PacketError, PacketFault, Part, Place, Tossup};

pub fn read(text: &str) -> Result<Packet, PacketError> {
    let root: Value = serde_json::from_str(text)
        .map_err(|error| PacketFault::BadJson.at(Place::Line(error.line())))?;
    let name = [&root["name"], &root["packet"]["name"]]
        .into_iter()
        .find_map(Value::as_str);
    let tossup = |tossup: &Value| Tossup::new(words(&tossup["question"]), words(&tossup["answer"]));
    if !matches!(root["bonuses"], Value::Null | Value::Array(_)) {
        return Err(PacketFault::BadParts.overall());
    }
    let bonuses = (1..).zip(list(&root["bonuses"]));
    Ok(Packet {
        name: name
            .unwrap_or_default()
            .chars()
            .take(LONGEST_NAME)
            .collect(),
        tossups: list(&root["tossups"]).iter().map(tossup).collect(),
        bonuses: bonuses
            .map(|(number, listed)| bonus(listed).map_err(|fault| fault.at(Place::Bonus(number))))
            .collect::<Result<_, _>>()?,
    })
}

fn bonus(listed: &Value) -> Result<Bonus, PacketFault> {
    let [questions, answers, values] = ["parts", "answers", "values"].map(|key| list(&listed[key]));
    if answers.len() != questions.len() || ![0, questions.len()].contains(&values.len()) {
        return Err(PacketFault::BadParts);
    }
    let part = |place: usize| {
        Ok(Part {
            question: words(&questions[place]).to_owned(),
            answer: words(&answers[place]).to_owned(),
            value: values
                .get(place)
                .map(|it| whole(it).ok_or(PacketFault::BadValue))
                .transpose()?,
        })
    };
    Ok(Bonus {
        leadin: words(&listed["leadin"]).to_owned(),
        parts: (0..questions.len()).map(part).collect::<Result<_, _>>()?,
    })
}

/// Spreadsheets and scripts also write 10 as `10.0` or `"10"`.
fn whole(value: &Value) -> Option<u32> {
    let number = value
        .as_f64()
        .or_else(|| value.as_str()?.trim().parse().ok())?;
    Some(number as u32).filter(|&whole| f64::from(whole) == number)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Whatever is not text is missing, which the packet's check then says.
fn words(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
