### Model-translated from en.ftl, and unreviewed.

## Language

language-name = 日本語

## Figures

thousands-separator = ,
decimal-separator = .
mini-spin = { $rows ->
    [0] Tスピンミニ
    [1] Tスピンミニ シングル
   *[other] Tスピンミニ ダブル
}
spin = { $rows ->
    [0] Tスピン
    [1] Tスピン シングル
    [2] Tスピン ダブル
   *[other] Tスピン トリプル
}
clear = { $rows ->
    [1] シングル
    [2] ダブル
    [3] トリプル
    [4] クアッド
   *[other] { $rows }ライン
}
minutes-ago = { $count }分前
hours-ago = { $count }時間前
days-ago = { $count }日前
months-ago = { $count }か月前
place = { $place }位
milliseconds = { $ms } ms
just-now = たった今

## Home

tagline = 4〜7マスの全ピースが落ちてくるパズル
continue-mode = { $mode }を続ける
super-in-short = 20 × 30、全281ピース
press-space = スペースキーで開始
every-mode = すべてのモード
send-a-link = リンクを送るだけ
bots-or-a-friend = ボットや友達と
learn-in-a-minute = 1分でわかる遊び方
keys = キー
quit = 終了

## Menus and notices

mode-button = モード：{ $mode }
series-stands = 現在 { $score }、{ $needed }勝で決着です。
lesson-end = これで遊べます
lesson-end-advice = ここからはピースが自然に落ちます。低く平らに積みましょう。ジャーニーは小さなピースから始まります。
your-best = 自己ベスト：{ $figure }
saved-as = { $file } に保存しました。
game-was-resumed = このゲームは別のタブで再開されたため、ここでは記録になりません。
your-data-is-imported = データを読み込みました。
menu = メニュー
new-game = 新しいゲーム
play = プレイ
demo = デモ
resume = 再開
undo = 元に戻す
hint = ヒント
versus = 対戦
online = オンライン
records = 記録
settings = 設定
home = ホーム
difficulty = 難易度
give-up-the-series = このシリーズをやめますか？
keep-the-series = 続ける
give-it-up = やめる
start-the-journey = ジャーニーを始める
play-super = スーパーで遊ぶ
choose-a-mode = モードを選ぶ
seed = シード
random = ランダム
open-a-file = ファイルを開く
piece-file-board = ピースファイル、盤面、モード、またはリプレイ
seed-whole-number = シードは19桁までの整数です。
open = 開く
save-a-file = ファイルを保存
desktops-file-picker = ファイル選択画面を開けませんでした。パスを入力してください。
no-other-game = ほかに中断したゲームはありません。

## In play

starting-in = 開始まで { $count }
one-against-another = { $left } 対 { $right }、{ $needed }本先取
players-first-to = { $count }人、{ $needed }本先取
star-times = { $three }以内で星3つ、{ $two }以内で星2つ。
press-to-start = { $key }で開始
from-file-no-record = { $what }がファイル由来のため記録になりません。
level-reached = レベル { $level }
combo = { $count }コンボ
next-pieces = ネクスト
held-piece = ホールド
squares-count = { $count }マス
next-warning = 次の警告（残り{ $count }件）
waiting-rows = 待機中のライン：{ $count }
playground = フィールド、{ $rows }段中{ $height }段まで積まれています
hint-to-hold = ヒント：ホールドしてから{ $column }列目へ
hint-column = ヒント：{ $column }列目へ
three-stars-by = 星3つ
two-stars-by = 星2つ
has-left = 退出
step-forward = 進む
position-in-replay = 再生位置
the-bots-play-on = ボットはプレイを続けます。
end-this-game = このゲームを終える
paused = 一時停止中
continue = 続ける
more = その他…
tap-to-start = タップで開始
play-without-it = 使わずに遊ぶ
new-in-the-gallery = 図鑑に追加
back-to-back = バックトゥバック
or = または
play-buttons-below = 下のボタンで操作します。位置は設定で変えられます。
drag-move-tap = ドラッグで移動、タップで回転
speed = 速度
demo-speed = デモの速度
nothing = なし
dismiss = 閉じる
done = 完了
out = 脱落
hold-first = まずホールド
ping = Ping
time-left = 残り時間
rows-left = 残りライン
from-a-file = ファイルから
level = レベル
best = ベスト
total-squares = 総マス数
play-on-from-here = ここからプレイ
save-replay = リプレイを保存
back = 戻る
previous-piece = 前のピース
next-piece = 次のピース

## Lesson

lesson-drop = ピースを落としましょう。そろった列は消えます。
lesson-move = すき間の上に動かして落としましょう。
lesson-turn = はまる向きに回しましょう。
lesson-hold = 合わないピースはホールドして、次を使いましょう。
lesson-big = スーパーのピースは最大7マス。これをはめてみましょう。
lesson-step = ステップ { $step } / { $steps }
lesson-missed = おしい！もう一度。
lesson-cleared = その調子！
flick-down-to-drop = 下フリックでドロップ
drag-to-move = ドラッグで移動
tap-to-turn = タップで回転
flick-up-to-hold = 上フリックでホールド
drag-down-to-lower = 下ドラッグで下降

## Journey and gallery

gallery-how = どのモードでも、ラインを消したピースがここに並びます。
pieces-found = { $found } / { $all } ピース
gallery-shelf = { $size }マス：{ $found } / { $all }
stars-won = 星 { $won } / { $all }
stars-of-three = 星：{ $stars } / 3
gallery = 図鑑
small-pieces = 小さなピース
the-seven = おなじみの7種
five-squares = 5マス
six-squares = 6マス
all-281 = 全281種
journey = ジャーニー
close = 閉じる

## Results and records

plot = { $title }のグラフ、最大 { $highest }
best-games = ベスト
page-of = { $page } / { $pages } ページ
game-by-game = ゲームごとの{ $figure }
with-other-rules = { $mode }（ルール { $fingerprint }）
lines-in = { $time }で{ $lines }ライン
watch-named = { $name }を見る
result = 結果：{ $name } { $figure }
best-before = これまでのベスト：{ $figure }
new-pieces = 図鑑に追加：{ $count }
finished-title = クリア！
unfinished-game = { $mode }のゲームが{ $time }で中断されています。
wins-for = { $name } { $wins }勝
unfinished-series = { $mode }の{ $needed }本先取は { $score } で中断されています。
ending-assisted = { $ending }（補助あり）
ending-no-record = { $ending }（記録対象外）
history = 履歴
latest-games = 最近のゲーム
table = 一覧
unfinished-games = 中断したゲーム
newer = 新しい
older = 古い
nothing-here-yet = まだ何もありません。最後まで遊ぶと記録されます。デモ、元に戻す、ヒント、ピースファイル、リプレイを使った場合や、難易度を変えた場合は対象外です。
watch = 見る
next-game = 次のゲーム
end-match = 試合を終える
rematch = 再戦
ok = OK
next-stage = 次のステージ
play-again = もう一度
watch-replay = リプレイを見る
lines = ライン
sets-no-record = 記録対象外
not-finished-no = 未クリアのため記録なし
a-new-personal-best = 自己ベスト更新
pieces-a-second = 毎秒ピース数
finesse-faults = 最適化ミス
pieces-second-over = 毎秒ピース数の推移
stack-height-over-time = 高さの推移
you = あなた
a-draw = 引き分け
nobody-won-the-game = 勝者なし
out-of-pieces = ピース切れ
game-over = ゲームオーバー
perfect-clear = 全消し
longest-combo = 最大コンボ
go-where-left = 続きから遊びますか？
resume-game = ゲームを再開
start-afresh = 最初から
waits-under-records = 最初から始めなければ「記録」に残ります。
abandon-them-all = すべて破棄
they-wait-under = 破棄しなければ「記録」に残ります。
not-now = あとで
play-the-links-game = リンクのゲームで遊ぶ
abandoned = 放棄
versus-abandoned = 対戦、放棄
finished = クリア
versus-won = 対戦、勝ち
versus-drawn = 対戦、引き分け
topped-out = 積み上がり
versus-topped-out = 対戦、積み上がり

## Versus

one-touch-screen = 1つのタッチ画面を2人では使えません。オンラインで遊ぶか、席をボットにしてください
team-of = { $name }のチーム
outside-command = 起動するコマンド
two-at-most = キーボードを共有できるのは2人までです。ほかの席はボットにしてください
rows-sent = 送ったライン
pieces = ピース
wins = 勝利
sent = 攻撃
pieces-s = ピース/秒
play-versus = 対戦する
rules = ルール
wins-needed = 必要な勝利数
first-to = 先取数
players = プレイヤー
left-side = 左側
right-side = 右側
attacks-go-to = 攻撃先
targeting = ターゲット
person = 人間
outside-bot = 外部ボット
board = 盤面
pieces-and-board = ピースと盤面
position = 局面
left-player = 左プレイヤー
right-player = 右プレイヤー

## Online

join-room = ルーム { $room } に参加
paste-link-first = 先にリンクかアドレスを貼り付けてください
guests-on-server = { $count }人が接続中で、このウィンドウを閉じると終了します。ホストを続けたままルームを出ることもできます。
reach-network = ファイアウォールが許可していれば、同じネットワークから接続できます。インターネットからは、ポート { $port } をこのコンピューターに転送する必要があります。
connecting-to = { $server } に接続中…
you-are = { $server } に { $name } として接続中
count-of = { $count } / { $all }
room-playing = { $seats }、対戦中
room-of = { $host }のルーム：{ $mode }
is-host = ホスト
has-handicap = ハンデ { $level }
has-won = { $count }勝
options-for = { $name }のオプション
is-ready = { $name }は準備完了
is-not-ready = { $name }は準備中
handicap-in-race = 1段階ごとに開始が{ $seconds }秒遅れます。
handicap-in-battle = 1段階ごとに、開始時{ $rows }ライン追加、攻撃{ $percent }%減。
mode-from-file = ファイルから…
kind-first-to = { $kind }、{ $needed }本先取
waiting-for-return = { $name }の復帰を待っています…
late-start = ハンデ：開始まで { $count }
lines-count = { $lines }ライン
play-online = オンラインで遊ぶ
type-a-name-first = 先に名前を入力してください
name-all-need = 必要なのは名前だけです。
your-name = 名前
paste-friends-link = 友達のリンクかサーバーのアドレスを貼り付けます。
link-or-address = リンクまたはアドレス
join = 参加
this-computer-is-hosting = このコンピューターがホスト中です。
stop-hosting = ホストをやめる
go-to-your-server = 自分のサーバーへ
be-server-send = 自分がサーバーになって、友達にリンクを送ることもできます。
let-other-devices = 同じネットワークの端末の参加を許可
host = ホストする
stop-your-server = サーバーを停止しますか？
keep-hosting = ホストを続ける
stop-and-quit = 停止して終了
server-goes-for = 終了するか「オンライン」で停止するまで、サーバーは動き続けます。
only-computer-can = サーバーに接続できるのはこのコンピューターだけです。
computer-no-network = ネットワークに未接続のため、このコンピューターからしか接続できません。
no-site-built = サイトがビルドされていないため、友達にはデスクトップ版が必要です。「オンライン」を選んでリンクを貼り付けてもらいます。
send = 送信
say-something = メッセージを入力
room-code = ルームコード
copied = コピーしました
copy-link = リンクをコピー
link-works-only = このリンクはこのコンピューターでのみ使えます。
address = アドレス
qr-code-link = リンクのQRコード
play-with-friends = 友達と遊ぶ
make-a-room = ルームを作る
listed-rooms = 公開ルーム
none-now-make = 今はありません。作って公開してみましょう。
watching = 観戦中
add-a-bot = ボットを追加
away = 離席中
team = チーム
handicap = ハンデ
watch-instead = 観戦する
take-a-seat = 席に着く
remove-from-room = ルームから外す
leave-room = ルームを出る
leave-server = サーバーから切断
not-connected = 未接続
try-again = 再試行
invite = 招待
chat = チャット
last-match = 前の試合
line-down-reconnecting = 接続が切れました。再接続中…
back-to-game = ゲームに戻る
give-up = 降参
stop-match = 試合を中止
game-goes-meanwhile = この間もゲームは進みます。
a-match-is-on = 試合中です。
next-game-starts = 全員が戻ると次のゲームが始まります。
not-ready = 準備を解除
ready = 準備完了
free-for-all = 個人戦
teams = チーム戦
race = レース
mode = モード
mode-no-goal = このモードにはレースのゴールがありません。
seats = 席数
list-room-in = このルームをロビーに公開
nobody-attacks = 攻撃はありません。
room-listed-in = このルームはロビーに公開されています。
only-its-link = リンクかコードを知っている人だけが入れます。
next-game-starts-in = まもなく次のゲームが始まります。
back-to-room = ルームに戻る

## Settings

buttons-how = 親指の届く場所にドラッグしてください。
skin-joined = つながり
skin-flat = フラット
skin-neon = ネオン
skin-tiles = タイル
skin-gems = ジュエル
skin-own = 自分の画像
colours-standard = 標準
own-pictures = 自分の画像は背景になります。名前に「skin」を含むとスキンになります。
colour-of = { $piece }の色
colour-how = ピースを選ぶと色を変えられます。
language-of-system = システムに合わせる
ghost = 落下位置を表示
colour-blind = 色覚サポートの配色と模様
data-explained = キー、設定、モード、記録、リプレイを1つのファイルに
music-any = ゲームごとに変える
own-sounds = 自分の効果音は、drop.wav や clear.wav のように効果名を付けたWAVファイルです。
remove-media = 自分のファイルを外す
sound-taken = 「{ $effect }」に自分の音を使います。
move-the-buttons = ボタンを動かす
reset = リセット
theme = テーマ
squares = ブロック
colours = 色
hue = 色相
saturation = 彩度
brightness = 明度
general = 一般
looks = 外観
sound = サウンド
controls = 操作
language = 言語
interface-size = 表示サイズ
smaller = 小さく
larger = 大きく
reduced-motion = 動きを減らす
full-screen-f11 = 全画面（F11）
export-data = データを書き出す
import-data = データを読み込む
volume-of-effects = 効果音の音量
volume-of-music = 音楽の音量
music = 音楽
mute = ミュート
keys-and-repeat-timing = キーとリピート設定
on-a-touch-screen = タッチ画面では
gestures = ジェスチャー
buttons = ボタン

## Keys

key-bound = { $key } を「{ $action }」にしました。
keys-taken = もう一方のプレイヤーから { $keys } を外しました。
add-key-for = 「{ $action }」にキーを追加
preset-applied = キーを「{ $preset }」にしました。
preset-took-keys = キーを「{ $preset }」にしたため、{ $actions } からキーが外れました。
press-key-for = 「{ $action }」のキーを押してください…
key-clash = { $key } はすでに「{ $action }」です。
key-clash-with-other = { $key } はもう一方のプレイヤーの「{ $action }」です。
use-key-for = 「{ $action }」に使う
keys-restored = キーを初期設定に戻しました。
change-key = 「{ $action }」の { $key } を変更
remove-key = 「{ $action }」から { $key } を外す
trial-piece = お試しピースは{ $column }列目
every-ms = { $ms } msごと
times-gravity = 落下速度の{ $factor }倍
configure-keys = キー設定
versus-left-player = 対戦：左プレイヤー
versus-right-player = 対戦：右プレイヤー
no-key = キーなし
add-another-key = キーを追加
presets = プリセット
choose-operation-then = 操作を選んでから、キーかゲームパッドのボタンを押します。
save-changes-cancel = 変更を保存しますか？キャンセルすると破棄されます。
leave-it = そのままにする
save = 保存
cancel = キャンセル
restore-defaults = 初期設定に戻す
handling-in-every-mode = 操作感（全モード共通）
reset-handling = 操作感をリセット
guard-against-misdrops = 誤ドロップを防ぐ
ignore-drop-after = ピースが自然に固定された直後のドロップを無視します
trying-esc-stops = お試し中：Escで終了
try-keys = 自分のキーで試す
at-once-wall = 壁まで一瞬
instant = 即時
repeat-delay = リピート開始
repeat-rate = リピート間隔
soft-drop = ソフトドロップ

## Names

unbuffered = { $mode }（即時操作）
unbuffered-summary = { $mode }と同じですが、移動と回転がすぐ反映されます。
stage = ステージ { $number }
goal-dig = 灰色のラインを掘りきろう。
goal-rows = { $rows }ライン消そう。
goal-pieces = ピースは最大{ $size }マス。
targeting-even = 順番に
targeting-random = ランダム
targeting-payback = 最後に攻撃してきた相手
targeting-knockout = いちばん高く積んだ相手
targeting-all = 全員
exchange-rows = 消したラインは、最後のピースを除いた形で相手側にせり上がります。
exchange-attacks = 大きな消去、スピン、コンボでおじゃまを送り、待機中のおじゃまを相殺します。
waiting-for-players = あと{ $count }人待っています。
waiting-for-team = 2つ目のチームを待っています。
waiting-for-one = { $name }の準備を待っています。
waiting-for-several = { $count }人の準備を待っています。
team-number = チーム { $number }
player-number = プレイヤー { $number }
in-team = { $name }（チーム { $number }）
won-match = { $name }が試合に勝利
won-game = { $name }がこのゲームに勝利
lesson = レッスン
move-left = 左へ移動
move-right = 右へ移動
turn-right = 右回転
turn-left = 左回転
half-turn = 180度回転
move-down = 下へ移動
drop = ドロップ
hold = ホールド
redo = やり直す
pause = 一時停止
score = スコア
time = タイム
pieces-dropped = 置いたピース
you-won-the-match = 試合に勝ちました
you-won-the-game = このゲームに勝ちました
mode-super = スーパー
summary-super = 4〜7マスの全281ピースを、20 × 30のフィールドで。
mode-ascent = アセント
summary-ascent = 現代的な操作感。進むにつれて5、6、7マスのピースが加わります。
mode-marathon = マラソン
summary-marathon = 現代の定番。速くなる中で150ライン消します。
mode-sprint = スプリント
summary-sprint = できるだけ速く40ライン消します。
mode-ultra = ウルトラ
summary-ultra = 2分間でできるだけ得点します。
mode-dig = 掘り
summary-dig = 10段のおじゃまを掘りきるタイムを競います。
mode-practice = 練習
summary-practice = 自然落下なしでじっくり。元に戻すとボットのヒントが使えます。
mode-classic = クラシック
summary-classic = 左回転する7種のピースとホールド。だんだん速くなります。
mode-homerow = ホーム段
summary-homerow = 指3本：JとLで移動、Kで回転。速度は一定です。
mode-basic = ベーシック
summary-basic = 一定速度のシンプルなゲーム。何度でも元に戻せます。
mode-line = ライン
summary-line = 棒だけで高速。キー操作は次の落下で反映されます。
difficulty-easy = やさしい
difficulty-normal = ふつう
difficulty-hard = むずかしい
difficulty-expert = エキスパート
difficulty-chaos = カオス
strength-easy = 弱い
bot-easy = 弱いボット
strength-normal = ふつう
bot-normal = ふつうのボット
strength-hard = 強い
bot-hard = 強いボット
strength-best = 最強
bot-best = 最強ボット
theme-midnight = ミッドナイト
theme-paper = ペーパー
tune-lantern = ランタン
tune-workshop = 工房
tune-night-train = 夜行列車
preset-arrows = 矢印キー
key-space = スペース
key-left = 左
key-right = 右
key-up = 上
key-down = 下
