//! Pictures that `train/samples.py` drew, and files that must be refused.

use std::io::Cursor;
use std::path::Path;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage, imageops};
use whydoku_board::catalogue::Language;
use whydoku_board::grid::{Alphabet, Candidate, Geometry, Grid};
use whydoku_kernel::solve;
use whydoku_scan::{Choice, Picture, Scan, ScanError, format_of, inspect};

fn file(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures").join(name)).unwrap()
}

fn image(name: &str) -> RgbImage {
    image::load_from_memory(&file(name)).unwrap().into_rgb8()
}

fn picture(image: RgbImage) -> Picture {
    let (width, height) = image.dimensions();
    Picture::from_rgba(width, height, DynamicImage::from(image).into_rgba8().into_raw()).unwrap()
}

fn scan(name: &str) -> Scan {
    Picture::decode(&file(name)).unwrap().scan().unwrap().remove(0)
}

fn expected(name: &str) -> (Grid, Vec<Candidate>) {
    let mut rows = include_str!("pictures/expected.tsv").lines().map(|row| row.split('\t'));
    let row: Vec<&str> = rows.find(|row| row.clone().next() == Some(name)).unwrap().collect();
    (row[1].parse().unwrap(), row[2].parse::<Grid>().unwrap().digits().collect())
}

#[track_caller]
fn assert_is(scan: &Scan, name: &str) {
    assert_eq!((scan.puzzle.clone(), scan.placed.clone()), expected(name), "{name}");
}

#[test]
fn photos_are_read_whichever_way_up() {
    for (name, turns) in [("newspaper.jpg", 0), ("upside-down.jpg", 2), ("handwritten.jpg", 3)] {
        let scan = scan(name);
        assert_is(&scan, name);
        assert_eq!((scan.turns, scan.unique), (turns, true), "{name}");
        assert!(scan.doubtful.len() <= 3, "{name}");
    }
}

#[test]
fn the_players_digits_are_told_by_ink_or_ground_and_pencil_marks_are_left_out() {
    for name in ["light.png", "dark.webp", "weight.png", "ground.png"] {
        assert_is(&scan(name), name);
    }
}

#[test]
fn digits_as_small_as_other_apps_marks_are_read() {
    assert_is(&scan("small.png"), "small.png");
}

#[test]
fn cells_need_no_lines_and_digits_may_be_in_discs() {
    let (scan, (mut givens, mut placed)) = (scan("bare.png"), expected("bare.png"));
    // A disc hides whose its digit is, so one that is right is a given.
    let solution = solve(&givens).solution.unwrap();
    let lit = solution.digits().next().unwrap().digit;
    placed.extract_if(.., |it| it.digit == lit).for_each(|it| givens.set(it.cell, Some(lit)));
    assert_eq!((scan.puzzle, scan.placed), (givens, placed));
}

#[test]
fn a_mistake_that_was_clearly_written_stays() {
    for name in ["handwritten.jpg", "dark.webp"] {
        let scan = scan(name);
        let solution = solve(&scan.puzzle).solution.unwrap();
        let wrong = scan.placed.iter().filter(|it| solution.get(it.cell) != Some(it.digit));
        assert_eq!(wrong.copied().collect::<Vec<_>>(), scan.mistakes, "{name}");
        assert_eq!(scan.mistakes.len(), 1, "{name}");
    }
}

#[test]
fn the_size_the_boxes_and_the_alphabet_are_found() {
    for (name, boxes, alphabet) in [
        ("tiles.gif", [2, 2], Alphabet::Standard),
        ("tall-boxes.png", [3, 2], Alphabet::Standard),
        ("twelve.png", [3, 4], Alphabet::Numbers),
        ("sixteen.png", [4, 4], Alphabet::Hexadecimal),
        ("letters.png", [4, 4], Alphabet::Letters),
    ] {
        let scan = scan(name);
        assert_is(&scan, name);
        assert_eq!((scan.box_shape, scan.alphabet, scan.unique), (boxes, alphabet, true), "{name}");
    }
}

#[test]
fn a_killer_is_not_passed_off_as_a_classic() {
    let scan = scan("killer.png");
    assert_is(&scan, "killer.png");
    assert!(!scan.unique && scan.position().model().is_partly_read());
    assert!(scan.cautions(Language::default()).iter().any(|words| words.contains("killer")));
}

#[test]
fn marks_highlights_discs_and_handwriting_are_no_drawings() {
    for name in [
        "handwritten.jpg",
        "newspaper.jpg",
        "light.png",
        "dark.webp",
        "small.png",
        "bare.png",
        "ground.png",
        "tiles.gif",
    ] {
        assert!(!scan(name).drawings, "{name}");
    }
}

/// A blank grid of 50-pixel cells with faint lines, each pair of cells in a dark cage if asked.
fn blank(size: u32, [tall, wide]: [u32; 2], has_cages: bool) -> RgbImage {
    RgbImage::from_fn(50 * size + 100, 50 * size + 100, |x, y| {
        let [x, y] = [x, y].map(|it| it.wrapping_sub(49));
        let is_heavy = x % (50 * wide) < 3 || y % (50 * tall) < 3;
        let along = x.wrapping_add(y / 50 % 2 * 50) % 100;
        let is_within = (6..=96).contains(&along) && (6..=46).contains(&(y % 50));
        let is_outline = is_within && (matches!(along, 6 | 96) || matches!(y % 50, 6 | 46));
        Rgb([match () {
            _ if x.max(y) > 50 * size + 2 => 255,
            _ if is_heavy => 0,
            _ if is_outline && has_cages => 90,
            _ if x % 50 == 1 || y % 50 == 1 => 190,
            _ => 255,
        }; 3])
    })
}

#[test]
fn a_killer_with_no_givens_is_a_grid() {
    for (size, boxes) in [(9, [3, 3]), (6, [2, 3]), (4, [2, 2])] {
        let scan = picture(blank(size, boxes, true)).scan().unwrap().remove(0);
        assert_eq!((scan.size, scan.puzzle.filled().len()), (size as usize, 0));
        assert_eq!(scan.unread, ["drawings"], "{size}");
    }
}

#[test]
fn a_grid_is_not_cut_out_of_a_larger_one() {
    for (size, boxes) in [(8, [2, 4]), (10, [2, 5]), (7, [1, 7])] {
        assert!(picture(blank(size, boxes, false)).scan().is_err(), "{size}");
    }
    let ([[left, top], _, [right, _], _], whole) =
        (scan("weight.png").corners, image("weight.png"));
    let at = |cells: i32| [left, top].map(|it| it + cells * (right - left) / 9);
    let part = imageops::crop_imm(&whole, 0, 0, at(7)[0] as u32, at(7)[1] as u32).to_image();
    assert!(matches!(picture(part).scan(), Err(ScanError::OtherSize | ScanError::NoGrid)));
    let [right, bottom] = at(6);
    let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
    assert_eq!(picture(whole).scan_within(corners, None).err(), Some(ScanError::Corners));
}

#[test]
fn corners_around_text_make_no_grid() {
    let page = picture(image("newspaper.jpg"));
    for (left, top, side) in [(150, 700, 130), (300, 20, 100), (700, 200, 140), (0, 300, 100)] {
        let corners =
            [[0, 0], [side, 0], [side, side], [0, side]].map(|[x, y]| [left + x, top + y]);
        for size in [None, Geometry::new(4).ok(), Geometry::new(9).ok()] {
            assert_eq!(page.scan_within(corners, size).err(), Some(ScanError::Corners), "{left}");
        }
    }
}

#[test]
fn of_several_grids_the_largest_is_first_and_another_can_be_picked() {
    let (large, small) = (image("light.png"), image("weight.png"));
    let small = imageops::thumbnail(&small, small.width() * 3 / 4, small.height() * 3 / 4);
    let mut both = RgbImage::from_pixel(1000, large.height(), Rgb([255; 3]));
    imageops::overlay(&mut both, &small, 0, 0);
    imageops::overlay(&mut both, &large, 450, 0);
    let (both, mut choice) = (picture(both), Choice::default());
    assert_is(&both.scan_one(&choice).unwrap(), "light.png");
    assert_is(&both.scan_largest().unwrap(), "light.png");
    choice.grid = Some(2);
    assert_is(&both.scan_one(&choice).unwrap(), "weight.png");
    choice.grid = Some(3);
    assert_eq!(both.scan_one(&choice).err(), Some(ScanError::NoSuchGrid { asked: 3, found: 2 }));
}

#[test]
fn rough_corners_are_enough_in_either_direction() {
    let picture = picture(image("newspaper.jpg"));
    let [a, b, c, d] = scan("newspaper.jpg").corners;
    let rough =
        [[c[0] + 9, c[1] - 7], [b[0] - 8, b[1] - 9], [a[0] - 10, a[1] + 8], [d[0] + 9, d[1]]];
    assert_is(&picture.scan_within(rough, None).unwrap(), "newspaper.jpg");
    for corners in [[a, c, b, d], [a; 4], [[i32::MIN; 2], [i32::MAX, i32::MIN], [i32::MAX; 2], d]] {
        assert_eq!(picture.scan_within(corners, None).err(), Some(ScanError::Corners));
    }
    assert_eq!(picture.scan_within(rough, Geometry::new(4).ok()).unwrap().size, 4);
}

#[test]
fn a_large_photo_gives_corners_in_its_own_pixels() {
    let (small, image) = (scan("light.png"), image("light.png"));
    let large =
        RgbImage::from_fn(image.width() * 4, image.height() * 4, |x, y| image[(x / 4, y / 4)]);
    let scan = picture(large).scan().unwrap().remove(0);
    assert_is(&scan, "light.png");
    let pairs = scan.corners.into_iter().flatten().zip(small.corners.into_iter().flatten());
    assert!(pairs.into_iter().all(|(large, small)| (large - 4 * small).abs() <= 12));
}

#[test]
fn pictures_with_no_grid_are_refused() {
    let grey = |is_dark: bool| Rgb([if is_dark { 20 } else { 240 }; 3]);
    let hash = |x: u32, y: u32| (x * 7919 + y * 104_729).wrapping_mul(2_654_435_761 ^ x ^ y) >> 24;
    let mut text = image("newspaper.jpg");
    text = imageops::crop_imm(&text, 0, 0, text.width(), 130).to_image();
    for (name, image) in [
        ("a pixel", RgbImage::new(1, 1)),
        ("a line", RgbImage::new(3000, 1)),
        ("blank", RgbImage::new(400, 300)),
        ("noise", RgbImage::from_fn(400, 400, |x, y| Rgb([hash(x, y) as u8; 3]))),
        ("chess", RgbImage::from_fn(400, 400, |x, y| grey((x / 50 + y / 50) % 2 == 0))),
        ("graph paper", RgbImage::from_fn(500, 500, |x, y| grey(x % 20 == 0 || y % 20 == 0))),
        ("text", text),
    ] {
        assert_eq!(picture(image).scan().err(), Some(ScanError::NoGrid), "{name}");
    }
}

#[test]
fn bad_files_are_refused_by_their_cause() {
    let refusal = |bytes: &[u8]| Picture::decode(bytes).err();
    for name in ["newspaper.jpg", "light.png", "dark.webp", "tiles.gif"] {
        let whole = file(name);
        for length in [14, 40, whole.len() / 2] {
            assert_eq!(
                refusal(&whole[..length]),
                Some(ScanError::Damaged),
                "{name} cut to {length}"
            );
        }
    }
    let heic = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic\0\0\0\0";
    assert_eq!(refusal(heic), Some(ScanError::Format("HEIC")));
    assert_eq!(refusal(b""), Some(ScanError::NotAPicture));
    assert_eq!(format_of(b"BMW owners' club puzzle\n1.3..4.22.4..3.1\n"), None);

    let mut huge = Cursor::new(Vec::new());
    RgbImage::new(1, 1).write_to(&mut huge, ImageFormat::Png).unwrap();
    let mut huge = huge.into_inner();
    huge[16..24].copy_from_slice(&[0, 0, 0x75, 0x30, 0, 0, 0x75, 0x30]);
    assert_eq!(inspect(&huge), Err(ScanError::TooLarge { width: 30_000, height: 30_000 }));
    assert!(matches!(Picture::from_rgba(2, 2, vec![0; 15]), Err(ScanError::Pixels { .. })));
}

#[test]
fn a_legal_jpeg_is_not_called_damaged() {
    let plain = file("newspaper.jpg");
    let find = |marker: u8| plain.windows(2).position(|it| it == [0xff, marker]).unwrap();
    let with = |at: usize, bytes: &[u8]| [&plain[..at], bytes, &plain[at..]].concat();
    for at in [2, find(0xdb), find(0xc0), find(0xda), plain.len() - 2] {
        assert_eq!(Picture::decode(&with(at, &[0xff; 3])).err(), None, "fill bytes at {at}");
    }
    assert_eq!(Picture::decode(&with(plain.len(), b"a video")).err(), None);
    // A thumbnail's end is not the picture's.
    let thumbnail = with(2, b"\xff\xff\xfe\0\x04\xff\xd9");
    assert_eq!(inspect(&thumbnail[..plain.len() / 2]), Err(ScanError::Damaged));

    let changed =
        |at: usize, bytes: &[u8]| [&plain[..at], bytes, &plain[at + bytes.len()..]].concat();
    for (frame, kind) in [
        (&b"\xc1\0\x11\x0c"[..], "12-bit"),
        (b"\xc5", "hierarchical"),
        (b"\xc0\0\x11\x08\0\0", "DNL"),
    ] {
        let refusal = Picture::decode(&changed(find(0xc0) + 1, frame)).err();
        assert!(
            matches!(refusal, Some(ScanError::Format(name)) if name.contains(kind)),
            "{kind}: {refusal:?}"
        );
    }
}

#[test]
fn a_picture_that_would_take_too_much_memory_is_refused_by_its_header() {
    let mut jpeg = file("newspaper.jpg");
    let [frame, scan] =
        [0xc0, 0xda].map(|marker| jpeg.windows(2).position(|it| it == [0xff, marker]).unwrap());
    jpeg[frame + 5..frame + 9].copy_from_slice(&[0x20, 0x80, 0x20, 0x80]);
    assert_eq!(inspect(&jpeg), Ok("JPEG"));
    // Progressive, with a first scan of the blocks' means.
    (jpeg[frame + 1], jpeg[scan + 12]) = (0xc2, 0);
    assert_eq!(inspect(&jpeg), Err(ScanError::TooCostly));

    let mut webp = Cursor::new(Vec::new());
    RgbImage::new(1, 1).write_to(&mut webp, ImageFormat::WebP).unwrap();
    let mut webp = webp.into_inner();
    webp[21..25].copy_from_slice(&(8299_u32 | 8299 << 14).to_le_bytes());
    assert_eq!(Picture::decode(&webp).err(), Some(ScanError::TooCostly));
}
