### Model-translated from en.ftl, and unreviewed.

## Language

language-name = 简体中文

## Figures

thousands-separator = ,
decimal-separator = .
mini-spin = { $rows ->
    [0] 迷你 T 旋
    [1] 迷你 T 旋单消
   *[other] 迷你 T 旋双消
}
spin = { $rows ->
    [0] T 旋
    [1] T 旋单消
    [2] T 旋双消
   *[other] T 旋三消
}
clear = { $rows ->
    [1] 单消
    [2] 双消
    [3] 三消
    [4] 四消
   *[other] 消 { $rows } 行
}
minutes-ago = { $count } 分钟前
hours-ago = { $count } 小时前
days-ago = { $count } 天前
months-ago = { $count } 个月前
place = 第 { $place } 名
milliseconds = { $ms } 毫秒
just-now = 刚刚

## Home

tagline = 下落方块，囊括 4 至 7 格的所有形状
continue-mode = 继续{ $mode }
super-in-short = 20 × 30，全部 281 种方块
press-space = 按空格键
every-mode = 所有模式
send-a-link = 发个链接即可
bots-or-a-friend = 机器人或朋友
learn-in-a-minute = 一分钟学会
keys = 按键
quit = 退出

## Menus and notices

mode-button = 模式：{ $mode }
series-stands = 当前比分 { $score }，需赢 { $needed } 局。
lesson-end = 你已经会玩了
lesson-end-advice = 从现在起方块会自动下落。尽量堆得又平又低。旅程从小方块开始。
your-best = 你的最佳：{ $figure }
saved-as = 已保存为 { $file }。
game-was-resumed = 这局已在另一个标签页继续，此处不计入纪录。
your-data-is-imported = 数据已导入。
menu = 菜单
new-game = 新游戏
play = 开始
demo = 演示
resume = 继续
undo = 撤销
hint = 提示
versus = 对战
online = 联机
records = 纪录
settings = 设置
home = 主页
difficulty = 难度
give-up-the-series = 放弃这轮系列赛？
keep-the-series = 保留系列赛
give-it-up = 放弃
start-the-journey = 开始旅程
play-super = 玩超级模式
choose-a-mode = 选择模式
seed = 种子
random = 随机
open-a-file = 打开文件
piece-file-board = 方块文件、盘面、模式或回放
seed-whole-number = 种子是不超过 19 位的整数。
open = 打开
save-a-file = 保存文件
desktops-file-picker = 无法打开文件选择器，请输入路径。
no-other-game = 没有其他未完成的游戏。

## In play

starting-in = { $count } 秒后开始
one-against-another = { $left } 对 { $right }，先赢 { $needed } 局
players-first-to = { $count } 名玩家，先赢 { $needed } 局
star-times = { $three } 内得三星，{ $two } 内得两星。
press-to-start = 按{ $key }开始
from-file-no-record = { $what }来自文件，不计入纪录。
level-reached = 等级 { $level }
combo = { $count } 连击
next-pieces = 下一个
held-piece = 暂存
squares-count = { $count } 格
next-warning = 下一条警告（还有 { $count } 条）
waiting-rows = 待升起的行：{ $count }
playground = 场地，共 { $rows } 行，已堆 { $height } 行
hint-to-hold = 提示：先暂存，再放到第 { $column } 列
hint-column = 提示：放到第 { $column } 列
three-stars-by = 三星时限
two-stars-by = 两星时限
has-left = 已离开
step-forward = 前进
position-in-replay = 进度
the-bots-play-on = 机器人仍在继续。
end-this-game = 结束本局
paused = 已暂停
continue = 继续
more = 更多…
tap-to-start = 点按开始
play-without-it = 不用它，直接玩
new-in-the-gallery = 图鉴新增
back-to-back = 背靠背
or = 或
play-buttons-below = 用下方按钮操作，可在设置中调整位置。
drag-move-tap = 拖动移动，点按旋转
speed = 速度
demo-speed = 演示速度
nothing = 无
dismiss = 忽略
done = 完成
out = 出局
hold-first = 先暂存
ping = 延迟
time-left = 剩余时间
rows-left = 剩余行数
from-a-file = 来自文件
level = 等级
best = 最佳
total-squares = 总格数
play-on-from-here = 从这里接着玩
save-replay = 保存回放
back = 返回
previous-piece = 上一块
next-piece = 下一块

## Lesson

lesson-drop = 让方块落下。填满的行会消除。
lesson-move = 把它移到空缺上方，再落下。
lesson-turn = 旋转到合适的方向。
lesson-hold = 方块不合适？先暂存，用下一块。
lesson-big = 超级模式的方块最多有七格。把这块放进去。
lesson-step = 第 { $step } 步，共 { $steps } 步
lesson-missed = 差一点，再试一次。
lesson-cleared = 就是这样！
flick-down-to-drop = 向下轻扫落下
drag-to-move = 拖动移动
tap-to-turn = 点按旋转
flick-up-to-hold = 向上轻扫暂存
drag-down-to-lower = 向下拖动下移

## Journey and gallery

gallery-how = 在任意模式中用某个方块消行，它就会收录在这里。
pieces-found = { $found } / { $all } 种方块
gallery-shelf = { $size } 格：{ $found } / { $all }
stars-won = { $won } / { $all } 颗星
stars-of-three = 星数：{ $stars } / 3
gallery = 图鉴
small-pieces = 小方块
the-seven = 经典七种
five-squares = 五格
six-squares = 六格
all-281 = 全部 281 种
journey = 旅程
close = 关闭

## Results and records

plot = { $title }图表，最高 { $highest }
best-games = 最佳
page-of = 第 { $page } 页，共 { $pages } 页
game-by-game = 每局{ $figure }
with-other-rules = { $mode }（规则 { $fingerprint }）
lines-in = { $time } 内消 { $lines } 行
watch-named = 观看{ $name }
result = 结果：{ $name } { $figure }
best-before = 此前最佳：{ $figure }
new-pieces = 图鉴新增：{ $count }
finished-title = 完成！
unfinished-game = 你的{ $mode }游戏在 { $time } 时中断了。
wins-for = { $name } { $wins } 胜
unfinished-series = 你的{ $mode }系列赛（先赢 { $needed } 局）比分为 { $score }。
ending-assisted = { $ending }（有辅助）
ending-no-record = { $ending }（不计纪录）
history = 历史
latest-games = 最近的游戏
table = 榜单
unfinished-games = 未完成的游戏
newer = 较新
older = 较早
nothing-here-yet = 还没有纪录。完成的游戏会计入纪录，但使用演示、撤销、提示、方块文件、回放或更改难度的除外。
watch = 观看
next-game = 下一局
end-match = 结束比赛
rematch = 再战
ok = 确定
next-stage = 下一关
play-again = 再玩一次
watch-replay = 观看回放
lines = 行数
sets-no-record = 不计入纪录
not-finished-no = 未完成，不计入纪录
a-new-personal-best = 个人新纪录
pieces-a-second = 每秒块数
finesse-faults = 多余操作
pieces-second-over = 每秒块数变化
stack-height-over-time = 堆叠高度变化
you = 你
a-draw = 平局
nobody-won-the-game = 本局无人获胜
out-of-pieces = 方块用完了
game-over = 游戏结束
perfect-clear = 全消
longest-combo = 最长连击
go-where-left = 从上次中断处继续？
resume-game = 继续游戏
start-afresh = 重新开始
waits-under-records = 若不重新开始，它会保留在“纪录”中。
abandon-them-all = 全部放弃
they-wait-under = 若不放弃，它们会保留在“纪录”中。
not-now = 暂不
play-the-links-game = 玩链接中的游戏
abandoned = 已放弃
versus-abandoned = 对战，放弃
finished = 已完成
versus-won = 对战，获胜
versus-drawn = 对战，平局
topped-out = 触顶
versus-topped-out = 对战，触顶

## Versus

one-touch-screen = 两人无法共用一块触摸屏；请联机，或把一个座位交给机器人
team-of = { $name }的队伍
outside-command = 启动它的命令
two-at-most = 最多两人共用键盘；请把其余座位交给机器人
rows-sent = 发送行数
pieces = 方块
wins = 胜局
sent = 发送
pieces-s = 块/秒
play-versus = 开始对战
rules = 规则
wins-needed = 所需胜局
first-to = 先赢局数
players = 玩家
left-side = 左侧
right-side = 右侧
attacks-go-to = 攻击对象
targeting = 目标选择
person = 真人
outside-bot = 外部机器人
board = 盘面
pieces-and-board = 方块和盘面
position = 局面
left-player = 左侧玩家
right-player = 右侧玩家

## Online

join-room = 加入房间 { $room }
paste-link-first = 请先粘贴链接或地址
guests-on-server = 有 { $count } 人在线，关闭此窗口后服务器即停止。你可以离开房间并继续开服。
reach-network = 若防火墙允许，同一网络中的任何人都能连接你的服务器。从互联网连接则需将端口 { $port } 转发到这台电脑。
connecting-to = 正在连接 { $server }…
you-are = 你在 { $server } 上的名字是 { $name }
count-of = { $count } / { $all }
room-playing = { $seats }，游戏中
room-of = { $host }的房间：{ $mode }
is-host = 房主
has-handicap = 让分 { $level }
has-won = { $count } 胜
options-for = { $name }的选项
is-ready = { $name }已准备
is-not-ready = { $name }未准备
handicap-in-race = 每级延迟 { $seconds } 秒开始。
handicap-in-battle = 每级：开局多 { $rows } 行，攻击减少 { $percent }%。
mode-from-file = 来自文件…
kind-first-to = { $kind }，先赢 { $needed } 局
waiting-for-return = 正在等待{ $name }回来…
late-start = 让分：{ $count } 秒后开始
lines-count = { $lines } 行
play-online = 联机游戏
type-a-name-first = 请先输入名字
name-all-need = 只需要一个名字。
your-name = 你的名字
paste-friends-link = 粘贴朋友的链接或服务器地址。
link-or-address = 链接或地址
join = 加入
this-computer-is-hosting = 这台电脑正在开服。
stop-hosting = 停止开服
go-to-your-server = 前往你的服务器
be-server-send = 或者自己开服，把链接发给朋友。
let-other-devices = 允许同一网络的其他设备加入
host = 开服
stop-your-server = 停止你的服务器？
keep-hosting = 继续开服
stop-and-quit = 停止并退出
server-goes-for = 在你退出或在“联机”中停止之前，服务器会继续为他人运行。
only-computer-can = 只有这台电脑能连接你的服务器。
computer-no-network = 这台电脑未联网，因此只有它能连接你的服务器。
no-site-built = 这里没有构建网站，朋友需要桌面版：选择“联机”并粘贴链接。
send = 发送
say-something = 说点什么
room-code = 房间码
copied = 已复制
copy-link = 复制链接
link-works-only = 此链接仅在这台电脑上有效。
address = 地址
qr-code-link = 链接的二维码
play-with-friends = 和朋友一起玩
make-a-room = 创建房间
listed-rooms = 公开房间
none-now-make = 暂时没有。创建一个并公开，让别人找到它。
watching = 观战
add-a-bot = 添加机器人
away = 暂离
team = 队伍
handicap = 让分
watch-instead = 改为观战
take-a-seat = 入座
remove-from-room = 移出房间
leave-room = 离开房间
leave-server = 离开服务器
not-connected = 未连接
try-again = 重试
invite = 邀请
chat = 聊天
last-match = 上一场
line-down-reconnecting = 连接已断开，正在重连…
back-to-game = 返回游戏
give-up = 认输
stop-match = 中止比赛
game-goes-meanwhile = 在此期间游戏仍在进行。
a-match-is-on = 比赛正在进行。
next-game-starts = 所有人回来后开始下一局。
not-ready = 取消准备
ready = 准备
free-for-all = 混战
teams = 组队
race = 竞速
mode = 模式
mode-no-goal = 此模式没有可竞速的目标。
seats = 座位
list-room-in = 在大厅公开此房间
nobody-attacks = 没有攻击。
room-listed-in = 此房间已在大厅公开。
only-its-link = 只有通过链接或房间码才能找到此房间。
next-game-starts-in = 下一局即将开始。
back-to-room = 返回房间

## Settings

buttons-how = 把每个按钮拖到顺手的位置。
skin-joined = 相连
skin-flat = 扁平
skin-neon = 霓虹
skin-tiles = 瓷砖
skin-gems = 宝石
skin-own = 你的图片
colours-standard = 标准
own-pictures = 你的图片会成为背景；若文件名含“skin”，则成为皮肤。
colour-of = { $piece } 的颜色
colour-how = 选择方块以设置颜色。
language-of-system = 跟随系统
ghost = 显示方块落点
colour-blind = 色盲配色与图案
data-explained = 按键、设置、模式、纪录和回放，汇总为一个文件
music-any = 每局轮换
own-sounds = 自定义音效是以效果命名的 WAV 文件，如 drop.wav、clear.wav。
remove-media = 移除我的文件
sound-taken = “{ $effect }”现在使用你的音效。
move-the-buttons = 移动按钮
reset = 重置
theme = 主题
squares = 方格
colours = 颜色
hue = 色相
saturation = 饱和度
brightness = 亮度
general = 常规
looks = 外观
sound = 声音
controls = 操作
language = 语言
interface-size = 界面大小
smaller = 缩小
larger = 放大
reduced-motion = 减少动态效果
full-screen-f11 = 全屏（F11）
export-data = 导出数据
import-data = 导入数据
volume-of-effects = 音效音量
volume-of-music = 音乐音量
music = 音乐
mute = 静音
keys-and-repeat-timing = 按键与连发设置
on-a-touch-screen = 在触摸屏上
gestures = 手势
buttons = 按钮

## Keys

key-bound = { $key } 现在用于“{ $action }”。
keys-taken = 另一位玩家不再使用 { $keys }。
add-key-for = 为“{ $action }”添加按键
preset-applied = 按键已改为“{ $preset }”。
preset-took-keys = 按键已改为“{ $preset }”，占用了 { $actions } 的按键。
press-key-for = 请按下用于“{ $action }”的按键…
key-clash = { $key } 已用于“{ $action }”。
key-clash-with-other = { $key } 已用于另一位玩家的“{ $action }”。
use-key-for = 改用于“{ $action }”
keys-restored = 按键已恢复默认。
change-key = 更改“{ $action }”的 { $key }
remove-key = 从“{ $action }”移除 { $key }
trial-piece = 试用方块在第 { $column } 列
every-ms = 每 { $ms } 毫秒
times-gravity = { $factor } 倍重力
configure-keys = 设置按键
versus-left-player = 对战：左侧玩家
versus-right-player = 对战：右侧玩家
no-key = 无按键
add-another-key = 再添加一个按键
presets = 预设
choose-operation-then = 选择一项操作，然后按下按键或手柄按钮。
save-changes-cancel = 保存更改，还是取消并放弃？
leave-it = 保持不变
save = 保存
cancel = 取消
restore-defaults = 恢复默认
handling-in-every-mode = 手感（所有模式）
reset-handling = 重置手感
guard-against-misdrops = 防止误落
ignore-drop-after = 方块自动锁定后的瞬间忽略落下操作
trying-esc-stops = 试用中：按 Esc 停止
try-keys = 用你的按键试一试
at-once-wall = 瞬间到墙
instant = 瞬间
repeat-delay = 连发延迟
repeat-rate = 连发间隔
soft-drop = 软降

## Names

unbuffered = { $mode }（即时操作）
unbuffered-summary = 同{ $mode }，但移动和旋转立即生效。
stage = 第 { $number } 关
goal-dig = 挖掉所有灰色行。
goal-rows = 消除 { $rows } 行。
goal-pieces = 方块最多 { $size } 格。
targeting-even = 轮流攻击
targeting-random = 随机对手
targeting-payback = 最近的攻击者
targeting-knockout = 堆得最高的对手
targeting-all = 所有对手
exchange-rows = 你消除的每一行都会在对方那边升起，但缺少补满它的那个方块。
exchange-attacks = 多行消除、旋转和连击会发送垃圾行，并抵消等待中的垃圾行。
waiting-for-players = 还需等待 { $count } 名玩家。
waiting-for-team = 正在等待第二支队伍。
waiting-for-one = 正在等待{ $name }准备。
waiting-for-several = 正在等待 { $count } 名玩家准备。
team-number = 队伍 { $number }
player-number = 玩家 { $number }
in-team = { $name }（队伍 { $number }）
won-match = { $name }赢得比赛
won-game = { $name }赢得本局
lesson = 教程
move-left = 左移
move-right = 右移
turn-right = 右转
turn-left = 左转
half-turn = 转 180 度
move-down = 下移
drop = 落下
hold = 暂存
redo = 重做
pause = 暂停
score = 得分
time = 时间
pieces-dropped = 已放方块
you-won-the-match = 你赢得了比赛
you-won-the-game = 你赢得了本局
mode-super = 超级
summary-super = 4 至 7 格的全部 281 种方块，场地为 20 × 30。
mode-ascent = 攀登
summary-ascent = 现代手感，随着等级提升加入 5、6、7 格方块。
mode-marathon = 马拉松
summary-marathon = 现代玩法：速度渐快，消除 150 行。
mode-sprint = 冲刺
summary-sprint = 尽快消除 40 行。
mode-ultra = 限时
summary-ultra = 两分钟内尽可能多得分。
mode-dig = 挖掘
summary-dig = 与时间赛跑，挖穿十行垃圾。
mode-practice = 练习
summary-practice = 没有重力，不必着急，可撤销并获得机器人提示。
mode-classic = 经典
summary-classic = 七种逆时针旋转的方块，可暂存，速度渐快。
mode-homerow = 基准键位
summary-homerow = 三根手指：J 和 L 移动，K 旋转。速度不变。
mode-basic = 基础
summary-basic = 速度恒定的朴素玩法，可无限撤销。
mode-line = 长条
summary-line = 只有长条，速度很快。按键在下一次下落时生效。
difficulty-easy = 简单
difficulty-normal = 普通
difficulty-hard = 困难
difficulty-expert = 专家
difficulty-chaos = 混沌
strength-easy = 简单
bot-easy = 简单机器人
strength-normal = 普通
bot-normal = 普通机器人
strength-hard = 困难
bot-hard = 困难机器人
strength-best = 最强
bot-best = 最强机器人
theme-midnight = 午夜
theme-paper = 纸张
tune-lantern = 灯笼
tune-workshop = 工坊
tune-night-train = 夜行列车
preset-arrows = 方向键
key-space = 空格
key-left = 左
key-right = 右
key-up = 上
key-down = 下
